#include "app/features/sweep/sweep_panel.h"

#include <QBoxLayout>
#include <QLabel>
#include <QProgressBar>
#include <QPushButton>
#include <QSplitter>

#include "app/base/analysis_words.h"
#include "app/document/document.h"
#include "app/features/sweep/outcome_map_view.h"
#include "app/features/sweep/sweep_form.h"
#include "app/features/sweep/sweep_report.h"
#include "app/features/sweep/sweeper.h"
#include "app/playback/playback.h"
#include "app/widgets/fields.h"
#include "app/widgets/panel_parts.h"

namespace carom {
namespace {

constexpr int sweepProgressSteps = 1000;

QLayout* buttonBeside(QPushButton* button, QWidget* other) {
    claimKey(*button, Qt::Key_Space);
    return makeRow({button, {other, 1}});
}

}  // namespace

SweepPanel::SweepPanel(const Document& document, const Playback& playback, Sweeper& sweeper, QWidget* parent)
    : QWidget(parent),
      document_(document),
      sweeper_(sweeper),
      form_(new SweepForm(document)),
      run_(makeTextButton("sweep.run", {}, tr("Fires the shots, or stops and keeps those so far."))),
      progress_(new QProgressBar),
      goals_(new ChoiceBox),
      find_(
          makeTextButton("sweep.find", tr("Find a Shot"), tr("Loads the most forgiving shot that reaches this goal."))),
      note_(makeNote("sweep.note")) {
    progress_->setRange(0, sweepProgressSteps);
    progress_->setAccessibleName(tr("Shots fired"));
    goals_->setObjectName("sweep.goal");
    goals_->setAccessibleName(tr("Goal to reach"));
    goals_->setPlaceholderText(tr("no goal"));
    auto* map = new OutcomeMapView(sweeper);
    auto* report = new SweepReport(sweeper);
    auto* results = new QSplitter(Qt::Vertical);
    results->setChildrenCollapsible(false);
    results->addWidget(map);
    results->addWidget(report);
    fillPanel(this, {6, 4, 4, 4}, -1,
              {form_, buttonBeside(run_, progress_), {results, 1}, note_, buttonBeside(find_, goals_)});

    connect(run_, &QPushButton::clicked, this, &SweepPanel::startOrStop);
    connect(form_, &SweepForm::submitted, this, &SweepPanel::start);
    connect(report, &SweepReport::goalChosen, this,
            [this](Id goal) { goals_->setCurrentIndex(std::max(goals_->findData(QVariant::fromValue(goal)), 0)); });
    connect(find_, &QPushButton::clicked, this, &SweepPanel::findShot);
    connect(map, &OutcomeMapView::shotChosen, this, &SweepPanel::choose);
    connect(report, &SweepReport::shotChosen, this, &SweepPanel::choose);
    connect(report, &SweepReport::wallsChosen, this, &SweepPanel::wallsChosen);
    connect(&playback, &Playback::shotChanged, map, [map, &playback] {
        const std::optional<Expectation>& shot = playback.shot();
        map->setMarkedShot(shot ? std::optional(shotOf(*shot)) : std::nullopt);
    });
    connect(&sweeper, &Sweeper::changed, this, &SweepPanel::showProgress);
    connect(&sweeper, &Sweeper::finished, this, [this] {
        if (std::exchange(findsWhenDone_, false)) {
            chooseBestShot();
        }
    });
    connect(&document, &Document::sceneChanged, this, &SweepPanel::followScene);
    connect(&document, &Document::previewEnded, this, &SweepPanel::followScene);
    connect(&document, &Document::sceneReset, this, &SweepPanel::followScene);
    showProgress();
}

void SweepPanel::setActive(bool active) {
    active_ = active;
    followScene();
}

void SweepPanel::followScene() {
    if (active_ && !document_.isPreviewing()) {
        form_->refresh();
        listGoals();
    }
}

void SweepPanel::listGoals() {
    const Scene& scene = document_.committedScene();
    const QVariant chosen = goals_->currentData();
    goals_->clear();
    for (const Zone& zone : scene.zones) {
        if (zone.kind == Zone::Kind::Goal && scene.isSimulated(zone)) {
            goals_->addItem(AnalysisWords(scene).nameOf(zone.id), QVariant::fromValue(zone.id));
        }
    }
    goals_->setCurrentIndex(std::max(goals_->findData(chosen), 0));
    find_->setEnabled(goals_->count() > 0);
}

void SweepPanel::startOrStop() {
    sweeper_.isRunning() ? sweeper_.stop() : start();
}

void SweepPanel::start() {
    if (const std::optional<SweepPlan> plan = form_->enterPlan()) {
        findsWhenDone_ = false;
        sweeper_.start(*plan);
    }
}

void SweepPanel::findShot() {
    listGoals();
    if (goals_->count() == 0) {
        showRefusal(*note_, tr("Add a goal to aim at."));
        return;
    }
    const std::optional<SweepPlan> plan = form_->enterPlan();
    if (!plan) {
        return;
    }
    if (!sweeper_.result() || sweeper_.result()->plan != *plan || sweeper_.isOutdated()) {
        sweeper_.start(*plan);
    }
    findsWhenDone_ = sweeper_.isRunning();
    if (!findsWhenDone_) {
        chooseBestShot();
    }
}

void SweepPanel::showProgress() {
    const SweepResult* result = sweeper_.result();
    run_->setText(sweeper_.isRunning() ? tr("Stop") : tr("Sweep"));
    progress_->setValue(result ? static_cast<int>(sweepProgressSteps * result->shots / result->plan.shots) : 0);
    progress_->setFormat(result ? tr("Shots: %L1").arg(result->shots) : QString());
    const QString caveat = result ? AnalysisWords(sweeper_.scene()).caveat(result->plan) : QString();
    showRefusal(*note_, sweeper_.isOutdated() ? tr("The level has changed since this sweep.") : caveat);
}

void SweepPanel::choose(const Shot& shot) {
    Expectation entry = entryOf(sweeper_.scene(), shot);
    entry.within = sweeper_.result()->plan.seconds;
    showProgress();
    Q_EMIT shotChosen(entry);
}

void SweepPanel::chooseBestShot() {
    const SweepResult* result = sweeper_.result();
    if (!result) {
        return;
    }
    const auto best = std::ranges::find(result->bestShots, goals_->currentData().value<Id>(), &BestShot::zone);
    if (best == result->bestShots.end()) {
        showRefusal(*note_, tr("No shot reaches this goal. Try wider ranges, more shots or more seconds."));
        return;
    }
    choose(best->shot);
    if (best->angleError > 0 || best->speedError > 0) {
        showRefusal(*note_, AnalysisWords::forgiveness(*best));
    }
}

}  // namespace carom

#include "moc_sweep_panel.cpp"
