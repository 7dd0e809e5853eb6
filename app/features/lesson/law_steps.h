#pragma once

#include <QCoreApplication>

#include "app/features/lesson/lesson_step.h"
#include "core/sim/bounce_law.h"

namespace carom {

/// Step 1: a velocity is split into its projections, of which one is reversed. The wall turns about the impact.
class ProjectionStep : public LessonStep {
    Q_DECLARE_TR_FUNCTIONS(ProjectionStep)

public:
    static constexpr Vec2 impact{8, 8};

    QString text() const override;
    QString remark() const override;
    void write(LessonSheet& sheet) const override;
    void draw(Diagram& diagram) const override;
    Box area() const override { return {{2, 1}, {14, 11}}; }
    Box extent() const override;
    /// The velocity's tail, and the wall's ends A and B.
    std::vector<Vec2> points() const override;
    void movePoint(std::size_t index, Vec2 to) override;

    /// Zero for a wall of no length.
    Vec2 direction() const { return normalized(halfWall_); }
    Vec2 normal() const { return leftNormal(direction()); }
    Projections parts() const { return project(velocity_, normal()); }
    /// Whether the velocity has a part across the wall.
    bool hits() const;
    Vec2 outgoing() const { return hits() ? rebound(parts(), normal(), surface) : velocity_; }
    Vec2 velocity() const { return velocity_; }

    Coefficients surface;

protected:
    /// The names of the outgoing velocity's projections.
    virtual QString keptName() const { return tr("along"); }
    virtual QString reversedName() const { return tr("−across"); }
    virtual void drawAxes(Diagram& diagram) const;
    /// The end of the line from the impact that shows a normal.
    Vec2 normalEnd(Vec2 unit) const { return impact + (area().contains(impact + 5 * unit) ? 5 : 3) * unit; }

private:
    Vec2 velocity_{4, 3};
    /// From the impact to B. With the velocity it makes the dot products 3 and −4.
    Vec2 halfWall_{5.76, -1.68};
};

/// Step 2: b and f scale the two projections.
class CoefficientStep : public ProjectionStep {
    Q_DECLARE_TR_FUNCTIONS(CoefficientStep)

public:
    CoefficientStep() { surface = {.bounce = 0.6, .friction = 0.9}; }

    QString text() const override;
    QString remark() const override;
    void write(LessonSheet& sheet) const override;
    std::vector<Dial> dials() override;
    std::vector<Button> buttons() override;

private:
    QString keptName() const override { return tr("f × along"); }
    QString reversedName() const override { return tr("−b × across"); }
    void drawAxes(Diagram& diagram) const override;
};

}  // namespace carom
