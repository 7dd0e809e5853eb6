#include <QCoreApplication>
#include <QGridLayout>
#include <QLabel>
#include <QPushButton>
#include <QToolButton>

#include "app/base/analysis_words.h"
#include "app/base/worker.h"
#include "app/shell/shell.h"
#include "app/widgets/fields.h"
#include "app/widgets/panel_parts.h"
#include "core/analysis/expectations.h"
#include "core/scene/limits.h"

namespace carom {

/// The loaded shot, over the canvas: its aim, where it ends in the level as that is edited, and the means to pin it.
class ShotCard : public CanvasCard {
    Q_DECLARE_TR_FUNCTIONS(carom::ShotCard)

public:
    explicit ShotCard(Shell& shell);

private:
    void addCommands(const Section& menu);
    void followLoad(const Expectation& entry);
    NumberField* makeField(const QString& name, const QString& title, const NumberRange& range);
    void trySelected();
    void aim(std::optional<double> angle, std::optional<double> speed, std::optional<double> time = {});
    void followShot();
    void run(Worker& worker);
    void showEnd();
    /// How a player would make the shot, where the angle and the speed do not say it. Else empty.
    QString howToPlay(const Expectation& shot) const;
    /// The loaded shot with the zone that it reaches. Nothing where it reaches none.
    std::optional<Expectation> entryToPin() const;
    void pin();

    Document& document_;
    Playback& playback_;
    Shell& shell_;
    QLabel* ending_;
    NumberField* angle_;
    NumberField* speed_;
    NumberField* time_;
    NumberField* within_;
    TextField* name_;
    QPushButton* pin_;
    /// Nothing while it is being worked out.
    std::optional<ShotEnd> end_;
    std::optional<double> typedWithin_;
    std::string typedName_;
    std::uint64_t revision_ = 0;
    bool pinsWhenKnown_ = false;
    PanelJob job_;
};

namespace {

/// A ball's own velocity, else its first recorded putt, or a cannon's first recorded aim; else the middle of what a
/// sweep would try.
Expectation firstTryFrom(const Scene& scene, const SweepPlan& plan) {
    const auto middle = [](const Range& range) { return (range.low + range.high) / 2; };
    Expectation entry = entryOf(scene, {plan.source, middle(plan.angle), middle(plan.speed)});
    if (const Ball* ball = scene.balls.find(plan.source)) {
        const auto putt = std::ranges::find(scene.inputs, Ref<Ball>(ball->id), &Input::ball);
        if (ball->velocity != Vec2{} || putt != scene.inputs.end()) {
            entry.velocity = ball->velocity != Vec2{} ? ball->velocity : putt->velocity;
        }
        if (const double hardest = ball->puttSpeed.value_or(infinity); length(entry.velocity) > hardest) {
            entry.velocity = hardest * normalized(entry.velocity);
        }
    } else {
        const auto aim = std::ranges::find_if(
            scene.inputs, [&](const Input& input) { return input.launcher == plan.source && input.angle; });
        if (aim != scene.inputs.end()) {
            entry.angle = std::clamp(aim->angle.value_or(0), plan.angle.low, plan.angle.high);
        }
    }
    entry.within = plan.seconds;
    return entry;
}

bool hasSameAim(const Expectation& a, const Expectation& b) {
    return !a.wins && shotOf(a) == shotOf(b);
}

}  // namespace

ShotCard::ShotCard(Shell& shell)
    : CanvasCard(shell.canvas, Qt::AlignTop | Qt::AlignLeft, 320),
      document_(shell.document),
      playback_(shell.playback),
      shell_(shell),
      ending_(makeNote("shot.ending")),
      angle_(makeField("angle", tr("The shot's angle"), {-limits::degrees, limits::degrees})),
      speed_(makeField("speed", tr("The shot's speed"), {0, limits::speed})),
      time_(makeField("time", tr("The moment of the shot"), {0, limits::seconds})),
      within_(makeField("within", tr("The seconds that the pinned shot may take"), {0, limits::seconds})),
      name_(new TextField),
      pin_(makeTextButton("shot.pin", tr("Pin"),
                          tr("Keeps this shot in the level, and reports it as a problem if it stops working."))),
      job_([this](Worker& worker) { run(worker); }) {
    setObjectName("shot-card");
    claimKey(*pin_, Qt::Key_Space);
    QToolButton* close = makePanelButton("shot.close", "close", tr("Put the shot away"));
    QBoxLayout* top = makeRow({{ending_, 1}});
    top->addWidget(close, 0, Qt::AlignTop);
    auto* row = new QGridLayout;
    row->setHorizontalSpacing(8);
    int place = 0;
    for (const auto& [title, field] : {std::pair{tr("Angle (°)"), angle_},
                                       {tr("Speed (px/s)"), speed_},
                                       {tr("At (s)"), time_},
                                       {tr("Within (s)"), within_}}) {
        row->addWidget(new QLabel(title), 0, place);
        row->addWidget(field, 1, place);
        row->setColumnStretch(place++, field == within_ || field == time_ ? 1 : 2);
        connect(field, &NumberField::finished, &shell.canvas, qOverload<>(&QWidget::setFocus));
    }
    name_->setObjectName("shot.name");
    name_->setAccessibleName(tr("The pin's name"));
    row->addWidget(name_, 2, 0, 1, place - 1);
    row->addWidget(pin_, 2, place - 1);
    pin_->setMinimumWidth(fontMetrics().horizontalAdvance(tr("Pinned")) + 12);
    fillPanel(this, {8, 2, 4, 4}, 2, {top, row});
    hide();

    connect(angle_, &NumberField::numberEntered, this, [this](std::optional<double> angle) { aim(angle, {}); });
    connect(speed_, &NumberField::numberEntered, this, [this](std::optional<double> speed) { aim({}, speed); });
    connect(time_, &NumberField::numberEntered, this, [this](std::optional<double> time) { aim({}, {}, time); });
    connect(name_, &TextField::entered, this, [this](const QString& name) {
        typedName_ = name.trimmed().toStdString();
        showEnd();
    });
    connect(within_, &NumberField::numberEntered, this, [this](std::optional<double> seconds) {
        typedWithin_ = seconds;
        showEnd();
    });
    connect(pin_, &QPushButton::clicked, this, &ShotCard::pin);
    connect(close, &QToolButton::clicked, this, [this] { playback_.setShot({}); });
    connect(&playback_, &Playback::shotChanged, this, &ShotCard::followShot);
    connect(&document_, &Document::sceneChanged, this, &ShotCard::followShot);
    connect(&playback_, &Playback::shotLoaded, this, &ShotCard::followLoad);
    addCommands(shell.menu(Menu::Check, 300));
}

NumberField* ShotCard::makeField(const QString& name, const QString& title, const NumberRange& range) {
    auto* field = new NumberField(range);
    field->setObjectName("shot." + name);
    field->setAccessibleName(title);
    field->setToolTip(title);
    connect(field, &NumberField::refusalChanged, this,
            [this](const QString& reason) { reason.isEmpty() ? showEnd() : ending_->setText(reason); });
    return field;
}

void ShotCard::addCommands(const Section& menu) {
    addCommand(menu, "shot-try", tr("&Try a Shot"), {Qt::Key_F4}, this, &ShotCard::trySelected);
    addCommand(menu, "shot-pin", tr("P&in Shot"), {Qt::SHIFT | Qt::Key_F4}, this, &ShotCard::pin);
    QAction* close = addCommand(menu, "shot-close", tr("Put Shot &Away"), {}, this, [this] { playback_.setShot({}); });
    close->setEnabled(false);
    connect(&playback_, &Playback::shotChanged, close,
            [this, close] { close->setEnabled(playback_.shot().has_value()); });
}

void ShotCard::followLoad(const Expectation& entry) {
    typedWithin_ = entry.zone != 0 ? std::optional(entry.within) : std::nullopt;
    typedName_ = entry.name;
    pinsWhenKnown_ = false;
    if (!playback_.shot()) {
        shell_.notify(tr("The shot's ball or launcher is not in play"));
    }
}

void ShotCard::trySelected() {
    const Scene& scene = document_.committedScene();
    const Ball* alone = scene.balls.find(document_.selection().only());
    if (alone && alone->puttSpeed == 0.0) {
        shell_.notify(tr("This ball cannot be putted, since its hardest putt is 0."));
        return;
    }
    const std::vector<Id> sources = shotSources(scene);
    const auto selected = std::ranges::find_if(sources, [&](Id id) { return document_.selection().contains(id); });
    const Id source = selected != sources.end() ? *selected : sources.empty() ? 0 : sources.front();
    if (const std::optional<SweepPlan> plan = sweepPlanFor(scene, source)) {
        playback_.loadShot(firstTryFrom(scene, *plan));
    } else {
        shell_.notify(tr("Add a launcher or a ball to shoot."));
    }
}

void ShotCard::aim(std::optional<double> angle, std::optional<double> speed, std::optional<double> time) {
    if (const std::optional<Expectation>& loaded = playback_.shot()) {
        // The number that stays is the one on show, so that typing both gives the same shot.
        const auto shown = [](double value) { return AnalysisWords::aimNumber(value).toDouble(); };
        const Shot old = shotOf(*loaded);
        Expectation entry = entryOf(document_.scene(), {old.source, angle.value_or(shown(old.angle)),
                                                        speed.value_or(shown(old.speed)), time.value_or(old.time)});
        entry.within = loaded->within + entry.time - std::min(old.time, entry.time);
        playback_.setShot(entry);
    }
}

void ShotCard::followShot() {
    const std::optional<Expectation>& shot = playback_.shot();
    ++revision_;
    end_.reset();
    job_.setActive(shot.has_value());
    job_.invalidate();
    setVisible(shot.has_value());
    if (shot) {
        angle_->display(AnalysisWords::aimNumber(shotOf(*shot).angle));
        speed_->display(AnalysisWords::aimNumber(shotOf(*shot).speed));
        time_->display(shownNumber(shot->time));
    }
}

void ShotCard::run(Worker& worker) {
    const std::vector entries{playback_.shot().value_or(Expectation())};
    worker.start([entries, scene = document_.scene()](
                     const std::stop_token& stop) { return runExpectations(scene, entries, stop); },
                 [this, revision = revision_](const std::vector<Verdict>& verdicts) {
                     end_ = verdicts.at(0).end;
                     showEnd();
                     if (revision != revision_) {
                         // Good enough to read during a drag, but not to pin.
                         end_.reset();
                     } else if (std::exchange(pinsWhenKnown_, false)) {
                         pin();
                     }
                 });
}

std::optional<Expectation> ShotCard::entryToPin() const {
    std::optional<Expectation> entry = playback_.shot();
    if (!entry || !end_ || end_->zone == 0 || !isWithinRanges(document_.scene(), *entry)) {
        return std::nullopt;
    }
    entry->name = typedName_;
    entry->zone = end_->zone;
    entry->within = typedWithin_.value_or(allowanceFor(end_->time));
    return entry;
}

void ShotCard::showEnd() {
    const std::optional<Expectation>& shot = playback_.shot();
    if (!shot || !end_) {
        return;
    }
    const AnalysisWords words(document_.scene());
    QStringList sentences{tr("A shot of %1. %2").arg(words.nameOf(shotOf(*shot).source), words.ending(*end_))};
    if (!isWithinRanges(document_.scene(), *shot)) {
        sentences << AnalysisWords::outOfRange(*shot);
    } else if (shot->zone != 0 && shot->zone != end_->zone) {
        sentences << tr("It should reach %1.").arg(words.nameOf(shot->zone));
    } else if (end_->zone != 0 && end_->time > typedWithin_.value_or(infinity)) {
        sentences << tr("That is too late.");
    }
    sentences << howToPlay(*shot);
    ending_->setText(sentences.join(' ').trimmed());
    const std::optional<Expectation> entry = entryToPin();
    const bool isPinned = entry && std::ranges::count(document_.scene().expect, *entry) > 0;
    within_->display(entry ? shownNumber(entry->within) : QString());
    within_->setEnabled(entry.has_value());
    name_->display(QString::fromStdString(typedName_), tr("A name for the pin"));
    name_->setEnabled(entry.has_value());
    pin_->setText(isPinned ? tr("Pinned") : tr("Pin"));
    pin_->setEnabled(entry && !isPinned);
}

QString ShotCard::howToPlay(const Expectation& shot) const {
    const Scene& scene = document_.scene();
    if (const Ball* ball = scene.find(shot.ball); ball && ball->puttSpeed.value_or(0) > 0) {
        const double share = length(shot.velocity) / ball->puttSpeed.value_or(1);
        return tr("It takes %1% of the hardest putt.").arg(100 * share, 0, 'f', 0);
    }
    const Launcher* plunger = scene.find(shot.launcher);
    if (!plunger || plunger->trigger != Launcher::Trigger::Plunger || plunger->speed.low == plunger->speed.high ||
        !isWithinRanges(scene, shot)) {
        return {};
    }
    const double share = (shot.speed - plunger->speed.low) / (plunger->speed.high - plunger->speed.low);
    return tr("Hold the plunger for %1 s.").arg(share * plunger->charge, 0, 'f', 2);
}

void ShotCard::pin() {
    if (!angle_->commit() || !speed_->commit() || !time_->commit() || !within_->commit() || !name_->commit()) {
        return;
    }
    pinsWhenKnown_ = playback_.shot() && !end_;
    const std::optional<Expectation> entry = entryToPin();
    if (!entry) {
        if (!pinsWhenKnown_) {
            const bool reachesZone = playback_.shot() && end_->zone != 0;
            shell_.notify(reachesZone ? AnalysisWords::outOfRange(*playback_.shot())
                                      : tr("Load a shot that reaches a goal or a drain to pin it"));
        }
        return;
    }
    Scene scene = document_.committedScene();
    const auto old = std::ranges::find_if(scene.expect, [&](const Expectation& e) { return hasSameAim(e, *entry); });
    (old == scene.expect.end() ? scene.expect.emplace_back() : *old) = *entry;
    document_.apply(tr("Pin Shot"), scene);
}

void addShotFeature(Shell& shell) {
    new ShotCard(shell);
}

}  // namespace carom
