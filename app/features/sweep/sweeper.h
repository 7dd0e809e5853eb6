#pragma once

#include "app/picture/heat_picture.h"
#include "app/playback/study.h"
#include "core/analysis/shot_sweep.h"

namespace carom {

class Sweeper : public Study {
public:
    using Study::Study;

    /// The plan's source must be in play.
    void start(const SweepPlan& plan) {
        begin([this, plan](const Scene& scene, const Executor& executor, const Report& report, const auto& stop) {
            const auto progress = [&](const SweepResult& soFar) { report(taking(soFar)); };
            return taking(sweepShots(scene, plan, executor, progress, stop));
        });
    }

    /// Null before the first shots.
    const SweepResult* result() const { return result_.get(); }
    const HeatPicture& heat() const { return heat_; }

private:
    Worker::Reply taking(const SweepResult& result) {
        return [this, heat = HeatPicture(result.heatMap), kept = std::make_shared<SweepResult>(result)] {
            result_ = kept->shots > 0 ? kept : nullptr;
            heat_ = heat;
        };
    }
    void dropResult() override { result_.reset(); }

    std::shared_ptr<const SweepResult> result_;
    HeatPicture heat_;
};

}  // namespace carom
