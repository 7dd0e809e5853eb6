#include "app/features/sweep/sweep_panel.h"

#include <array>

#include <QBoxLayout>
#include <QGridLayout>
#include <QLabel>
#include <QProgressBar>
#include <QPushButton>
#include <QSplitter>
#include <QWidget>

#include "app/base/analysis_words.h"
#include "app/document/document.h"
#include "app/features/sweep/sweep_report.h"
#include "app/features/sweep/sweeper.h"
#include "app/playback/playback.h"
#include "app/widgets/fields.h"
#include "app/widgets/panel_parts.h"
#include "core/analysis/shot_sweep.h"
#include "core/scene/limits.h"

namespace carom {

/// What to sweep. A field that is left empty follows the launcher, and shows its value in grey.
class SweepForm : public QWidget {
    Q_OBJECT

public:
    explicit SweepForm(const Document& document, QWidget* parent = nullptr);

    /// Takes in the scene's launchers and balls as they are now.
    void refresh();
    /// Enters what is being typed. Nothing, with the reason on show, where that is refused or there is no source.
    std::optional<SweepPlan> enterPlan();

Q_SIGNALS:
    /// Enter was pressed in a field.
    void submitted();

private:
    enum Field : std::size_t { AngleFrom, AngleTo, SpeedFrom, SpeedTo, TimeFrom, TimeTo, Shots, Seconds, FieldCount };

    NumberField* makeField(Field field, const QString& name, const QString& title, const NumberRange& range);
    void setSource(Id source);
    void listSources();

    const Document& document_;
    /// While the chosen one is being drawn, or is deleted, the first stands in as the source.
    Id chosen_ = 0;
    Id source_ = 0;
    ChoiceBox* sources_;
    QLabel* refusal_;
    std::array<NumberField*, FieldCount> fields_{};
    std::array<std::optional<double>, FieldCount> typed_{};
};

namespace {

/// Any further ball is listed once it is selected.
constexpr std::size_t mostListedSources = 50;

std::array<double, 8> numbersOfPlan(const SweepPlan& plan) {
    return {plan.angle.low,
            plan.angle.high,
            plan.speed.low,
            plan.speed.high,
            plan.time.low,
            plan.time.high,
            static_cast<double>(plan.shots),
            plan.seconds};
}

Range rangeBetween(double a, double b) {
    return {std::min(a, b), std::max(a, b)};
}

}  // namespace

SweepForm::SweepForm(const Document& document, QWidget* parent)
    : QWidget(parent), document_(document), sources_(new ChoiceBox), refusal_(makeRefusalLabel()) {
    sources_->setObjectName("sweep.source");
    sources_->setAccessibleName(tr("Launcher or ball to shoot"));
    sources_->setPlaceholderText(tr("no launcher or ball"));
    const NumberRange degrees{-limits::degrees, limits::degrees};
    const NumberRange speeds{0, limits::speed};
    auto* grid = new QGridLayout(this);
    grid->setContentsMargins({});
    grid->setVerticalSpacing(3);
    grid->addWidget(new QLabel(tr("Shoot")), 0, 0);
    grid->addWidget(sources_, 0, 1, 1, 3);
    const auto addRow = [grid](int row, const QString& title, QWidget* first, const QString& link, QWidget* second) {
        grid->addWidget(new QLabel(title), row, 0);
        grid->addWidget(first, row, 1);
        grid->addWidget(new QLabel(link), row, 2);
        grid->addWidget(second, row, 3);
    };
    addRow(1, tr("Angle (°)"), makeField(AngleFrom, "angleFrom", tr("Lowest angle"), degrees), tr("to"),
           makeField(AngleTo, "angleTo", tr("Highest angle"), degrees));
    addRow(2, tr("Speed (px/s)"), makeField(SpeedFrom, "speedFrom", tr("Lowest speed"), speeds), tr("to"),
           makeField(SpeedTo, "speedTo", tr("Highest speed"), speeds));
    addRow(3, tr("Moment (s)"), makeField(TimeFrom, "timeFrom", tr("Earliest moment"), {0, mostSweepSeconds}), tr("to"),
           makeField(TimeTo, "timeTo", tr("Latest moment"), {0, mostSweepSeconds}));
    addRow(4, tr("Shots"), makeField(Shots, "shots", tr("Number of shots"), {1, mostSweepShots, false, true}),
           tr("Seconds"),
           makeField(Seconds, "seconds", tr("Seconds for each shot"), {leastSweepSeconds, mostSweepSeconds}));
    for (const int row : {1, 2, 3}) {
        grid->itemAtPosition(row, 2)->setAlignment(Qt::AlignHCenter);
    }
    grid->addWidget(refusal_, 5, 0, 1, 4);

    connect(sources_, &ChoiceBox::indexChosen, this,
            [this](int index) { setSource(sources_->itemData(index).value<Id>()); });
    connect(&document, &Document::selectionChanged, this, [this] {
        const std::vector<Id>& ids = document_.selection().ids();
        if (ids.size() == 1 && hasSource(document_.scene(), entryOf(document_.scene(), {ids.front()}))) {
            setSource(ids.front());
        }
    });
    connect(&document, &Document::sceneReset, this, [this] { setSource(0); });
}

NumberField* SweepForm::makeField(Field field, const QString& name, const QString& title, const NumberRange& range) {
    auto* box = fields_[field] = new NumberField(range, NumberField::Empty::Allowed);
    box->setObjectName("sweep." + name);
    box->setAccessibleName(title);
    box->setToolTip(title);
    connect(box, &NumberField::numberEntered, this, [this, field](std::optional<double> value) {
        typed_[field] = value;
        refresh();
    });
    connect(box, &NumberField::refusalChanged, this, [this](const QString& reason) { showRefusal(*refusal_, reason); });
    for (const Qt::Key key : {Qt::Key_Return, Qt::Key_Enter}) {
        claimKey(*box, key, [this] { Q_EMIT submitted(); });
    }
    return box;
}

void SweepForm::setSource(Id source) {
    const bool wasChosen = std::exchange(chosen_, source) == source;
    if (source == 0 || (!wasChosen && source != source_)) {
        std::fill(typed_.begin(), typed_.begin() + Shots, std::nullopt);
    }
    if (isVisible()) {
        refresh();
    }
}

void SweepForm::listSources() {
    const Scene& scene = document_.committedScene();
    std::vector<Id> ids = shotSources(scene);
    source_ = std::ranges::count(ids, chosen_) > 0 ? chosen_ : ids.empty() ? 0 : ids.front();
    ids.resize(std::min(ids.size(), mostListedSources));
    if (source_ != 0 && std::ranges::count(ids, source_) == 0) {
        ids.push_back(source_);
    }
    sources_->clear();
    for (const Id id : ids) {
        sources_->addItem(AnalysisWords(scene).nameOf(id), QVariant::fromValue(id));
    }
    sources_->setCurrentIndex(sources_->findData(QVariant::fromValue(source_)));
}

void SweepForm::refresh() {
    listSources();
    const auto usual = numbersOfPlan(sweepPlanFor(document_.committedScene(), source_).value_or(SweepPlan()));
    for (std::size_t i = 0; i < FieldCount; ++i) {
        const std::optional<double>& typed = typed_[i];
        fields_[i]->display(typed ? shownNumber(*typed) : QString(), shownNumber(usual[i]));
    }
}

std::optional<SweepPlan> SweepForm::enterPlan() {
    if (!std::ranges::all_of(fields_, &NumberField::commit)) {
        return std::nullopt;
    }
    refresh();
    std::optional<SweepPlan> plan = sweepPlanFor(document_.committedScene(), source_);
    showRefusal(*refusal_, plan ? QString() : tr("Add a launcher or a ball to shoot."));
    if (plan) {
        const auto number = [&, usual = numbersOfPlan(*plan)](Field i) { return typed_[i].value_or(usual[i]); };
        plan->angle = rangeBetween(number(AngleFrom), number(AngleTo));
        plan->speed = rangeBetween(number(SpeedFrom), number(SpeedTo));
        plan->time = rangeBetween(number(TimeFrom), number(TimeTo));
        plan->shots = static_cast<std::int64_t>(number(Shots));
        plan->seconds = number(Seconds);
    }
    return plan;
}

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
    connect(report, &SweepReport::goalChosen, this, [this](Id goal) {
        chosenGoal_ = goal;
        showGoal();
    });
    connect(goals_, &ChoiceBox::indexChosen, this, [this] { chosenGoal_ = goals_->currentData().value<Id>(); });
    connect(&document, &Document::sceneReset, this, [this] { chosenGoal_.reset(); });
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
        showGoal();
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
    goals_->clear();
    for (const Zone* zone : shotZones(scene)) {
        if (zone->kind != Zone::Kind::Drain) {
            goals_->addItem(AnalysisWords(scene).nameOf(zone->id), QVariant::fromValue(zone->id));
        }
    }
    if (anyRuleDoes(scene, Action::Kind::Win)) {
        goals_->addItem(AnalysisWords(scene).outcome({ShotEnd::Kind::Won}), QVariant::fromValue(Id{0}));
    }
    showGoal();
    find_->setEnabled(goals_->count() > 0);
}

void SweepPanel::showGoal() {
    int index = chosenGoal_ ? goals_->findData(QVariant::fromValue(*chosenGoal_)) : -1;
    if (const SweepResult* result = sweeper_.result(); index < 0 && result && !result->bestShots.empty()) {
        index = goals_->findData(QVariant::fromValue(std::ranges::max(result->bestShots, {}, &BestShot::share).zone));
    }
    goals_->setCurrentIndex(std::max(index, 0));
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
    QString caveat = result ? AnalysisWords(sweeper_.scene()).caveat(result->plan) : QString();
    if (result && result->outcomes.back().kind == ShotEnd::Kind::Runaway) {
        caveat = tr("Some shots were stopped by a loop of rules, at %1.")
                     .arg(AnalysisWords(sweeper_.scene()).nameOf(result->outcomes.back().rule));
    }
    showRefusal(*note_, sweeper_.isOutdated() ? tr("The level has changed since this sweep.") : caveat);
}

void SweepPanel::choose(const Shot& shot) {
    Expectation entry = entryOf(sweeper_.scene(), shot);
    entry.within = shot.time + sweeper_.result()->plan.seconds;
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
#include "sweep_panel.moc"
