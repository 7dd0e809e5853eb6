#include <QCheckBox>
#include <QLabel>
#include <QPainter>
#include <QSettings>

#include "app/base/analysis_words.h"
#include "app/base/object_words.h"
#include "app/shell/shell.h"
#include "app/widgets/fields.h"
#include "app/widgets/panel_parts.h"
#include "app/widgets/report_list.h"
#include "core/players/shot_fan.h"
#include "core/scene/limits.h"

namespace carom {

/// The selected flipper's shot fan over the level, and a card with the window of each target.
class FanCard : public CanvasCard {
    Q_DECLARE_TR_FUNCTIONS(carom::FanCard)

public:
    explicit FanCard(Shell& shell);

private:
    void followSelection();
    void listFlippers();
    void run(Worker& worker);
    void showFan();
    QColor colorOf(Id target) const;
    void draw(QPainter& painter, const CanvasState& state) const;

    Shell& shell_;
    QAction* switch_ = nullptr;
    CanvasLayer* layer_;
    ChoiceBox* flippers_;
    NumberField* speed_;
    ReportList* windows_;
    QLabel* note_;
    QCheckBox* stays_;
    std::vector<Id> ids_;
    Id flipper_ = 0;
    /// All that count and that this flipper has reached, in the order of their colours.
    std::vector<Id> targets_;
    /// The one whose paths stand out.
    Id target_ = 0;
    std::optional<double> typedSpeed_;
    std::optional<players::ShotFan> fan_;
    PanelJob job_;
};

namespace {

constexpr auto fanSetting = "view/shot-fan";

bool isFlipperInPlay(const Scene& scene, Id id) {
    const Wall* wall = scene.walls.find(id);
    return wall && wall->motion && wall->motion->kind == Motion::Kind::Flipper && scene.isSimulated(*wall);
}

}  // namespace

FanCard::FanCard(Shell& shell)
    : CanvasCard(shell.canvas, Qt::AlignBottom | Qt::AlignLeft, 215),
      shell_(shell),
      layer_(shell.canvas.addLayer(CanvasLayer::Depth::Trails,
                                   [this](QPainter& painter, const CanvasState& state) { draw(painter, state); })),
      flippers_(new ChoiceBox),
      speed_(new NumberField({0, limits::speed}, NumberField::Empty::Allowed)),
      windows_(new ReportList(tr("The window of each target"))),
      note_(makeNote("fan.note")),
      stays_(new QCheckBox(tr("Keep on show"))),
      job_([this](Worker& worker) { run(worker); }) {
    setObjectName("fan-card");
    flippers_->setObjectName("fan.flipper");
    flippers_->setAccessibleName(tr("Flipper"));
    speed_->setObjectName("fan.speed");
    speed_->setAccessibleName(tr("The ball's speed at the flipper's heel"));
    speed_->setToolTip(speed_->accessibleName());
    windows_->setObjectName("fan.windows");
    windows_->setFocusPolicy(Qt::NoFocus);
    stays_->setObjectName("fan.stays");
    stays_->setToolTip(tr("The fan stays, and follows your edits, while you select and move other things."));
    stays_->setFocusPolicy(Qt::NoFocus);
    fillPanel(this, {6, 6, 6, 4}, 3,
              {flippers_, makeRow({new QLabel(tr("Rolls in at (px/s)")), {speed_, 1}}), windows_, note_, stays_});
    hide();
    layer_->hide();

    switch_ = addCommand(shell.menu(Menu::View, 310), "view-shot-fan", tr("Shot Fan"), {}, this, [this](bool on) {
        QSettings().setValue(fanSetting, on);
        followSelection();
    });
    asSwitch(switch_, QSettings().value(fanSetting, true).toBool());
    switch_->setStatusTip(tr("Shows where a selected flipper sends a ball, for each moment of flipping."));
    connect(flippers_, &ChoiceBox::indexChosen, this, [this](int index) {
        flipper_ = ids_.at(index);
        targets_.clear();
        job_.invalidate();
    });
    connect(speed_, &NumberField::numberEntered, this, [this](std::optional<double> speed) {
        typedSpeed_ = speed;
        job_.invalidate();
    });
    connect(speed_, &NumberField::refusalChanged, this, [this](const QString& why) { showRefusal(*note_, why); });
    connect(speed_, &NumberField::finished, &shell.canvas, qOverload<>(&QWidget::setFocus));
    connect(stays_, &QCheckBox::toggled, this, &FanCard::followSelection);
    connect(&shell.document, &Document::selectionChanged, this, &FanCard::followSelection);
    connect(&shell.document, &Document::sceneChanged, this, &FanCard::followSelection);
    connect(&shell.document, &Document::sceneReset, this, [this] {
        typedSpeed_.reset();
        stays_->setChecked(false);
        followSelection();
    });
}

void FanCard::followSelection() {
    // A pair of flippers with their art and rules, but not half the table.
    constexpr std::size_t mostSelected = 12;
    const Scene& scene = shell_.document.scene();
    const Selection& selection = shell_.document.selection();
    const auto isNoFlipper = [&](Id id) { return !switch_->isChecked() || !isFlipperInPlay(scene, id); };
    std::vector<Id> ids = selection.size() <= mostSelected ? selection.ids() : std::vector<Id>();
    std::erase_if(ids, isNoFlipper);
    if (ids.empty() && stays_->isChecked()) {
        ids = ids_;
        std::erase_if(ids, isNoFlipper);
    }
    if (std::exchange(ids_, ids) != ids) {
        listFlippers();
    }
    job_.setActive(!ids.empty());
    job_.invalidate();
}

void FanCard::listFlippers() {
    if (std::ranges::count(ids_, flipper_) == 0) {
        flipper_ = ids_.empty() ? 0 : ids_.front();
        fan_.reset();
        targets_.clear();
        hide();
        layer_->hide();
    }
    flippers_->clear();
    for (const Id id : ids_) {
        flippers_->addItem(tr("Shot fan of %1").arg(ObjectWords::titleOf(shell_.document.scene(), id)));
    }
    flippers_->setCurrentIndex(static_cast<int>(std::ranges::find(ids_, flipper_) - ids_.begin()));
}

void FanCard::run(Worker& worker) {
    worker.start([scene = shell_.document.scene(), flipper = flipper_, speed = typedSpeed_](
                     const std::stop_token& stop) { return players::shotFanOf(scene, flipper, speed, stop); },
                 [this, flipper = flipper_](std::optional<players::ShotFan> fan) {
                     if (flipper == flipper_) {
                         fan_ = std::move(fan);
                         showFan();
                     }
                 });
}

QColor FanCard::colorOf(Id target) const {
    constexpr auto colors = std::to_array<QRgb>({0x1f78e0, 0xe8871e, 0x12a84a, 0xd6409f, 0x17bccf, 0x8a5cd6, 0xc9a400,
                                                 0xdb4a4a, 0x8c5a2b, 0x8fc31f, 0x0b7a75, 0xf29bc1, 0x3b3f9e, 0x8b1e3f});
    const auto known = std::ranges::find(targets_, target);
    return known == targets_.end() ? QRgb{0x96999e} : colors.at((known - targets_.begin()) % colors.size());
}

void FanCard::showFan() {
    constexpr int mostShownRows = 11;
    const auto milliseconds = [](double seconds) { return QString::number(std::round(1000 * seconds)); };
    auto listed = fan_ ? fan_->windows : std::vector<players::ShotFan::Window>();
    std::erase_if(targets_, [&](Id id) { return !shell_.document.scene().findObject(id); });
    for (const players::ShotFan::Window& window : listed) {
        if (window.counts && std::ranges::count(targets_, window.target) == 0) {
            targets_.push_back(window.target);
        }
    }
    for (const Id target : targets_) {
        if (std::ranges::count(listed, target, &players::ShotFan::Window::target) == 0) {
            listed.push_back({.target = target, .counts = true});
        }
    }
    std::ranges::stable_sort(listed, std::greater(), &players::ShotFan::Window::counts);
    windows_->refill([&] {
        for (const players::ShotFan::Window& window : listed) {
            const QString title = ObjectWords::titleOf(shell_.document.scene(), window.target);
            QTreeWidgetItem* row =
                windows_->addRow(title, tr("%1 ms").arg(milliseconds(window.to - window.from)), [this, window] {
                    target_ = target_ == window.target ? 0 : window.target;
                    showFan();
                });
            row->setIcon(0, swatch(colorOf(window.target)));
            row->setSelected(window.target == target_);
            row->setToolTip(1, tr("Flip from %1 to %2 ms after the ball is at the heel.")
                                   .arg(milliseconds(window.from), milliseconds(window.to)));
        }
    });
    const int rows = std::min(windows_->topLevelItemCount(), mostShownRows);
    windows_->setVisible(rows > 0);
    windows_->setFixedHeight(rows * windows_->sizeHintForRow(0) + 2 * windows_->frameWidth());
    showRefusal(*note_, !fan_      ? tr("There is no room for a ball on this flipper.")
                        : rows > 0 ? QString()
                                   : tr("No flip reaches anything."));
    speed_->display(typedSpeed_ ? shownNumber(*typedSpeed_) : QString(),
                    fan_ ? AnalysisWords::roughly(length(fan_->ball.velocity)) : QString());
    show();
    layer_->show();
    layer_->update();
}

void FanCard::draw(QPainter& painter, const CanvasState& state) const {
    constexpr std::size_t mostPaths = 110;
    if (!fan_) {
        return;
    }
    const std::vector<players::ShotFan::Flip>& flips = fan_->flips;
    const bool hasChoice = target_ != 0 && std::ranges::count(flips, target_, &players::ShotFan::Flip::target) > 0;
    for (std::size_t i = 0; i < flips.size(); ++i) {
        const bool opensWindow = std::ranges::count(fan_->windows, flips[i].time, &players::ShotFan::Window::from) > 0;
        const bool isChosen = hasChoice && flips[i].target == target_;
        if (isChosen || opensWindow || i % (flips.size() / mostPaths + 1) == 0) {
            QPolygonF line;
            for (const Vec2 point : flips[i].path) {
                line << state.camera.toPixel(point);
            }
            painter.setPen(QPen(faded(colorOf(flips[i].target), isChosen ? 0.9F : hasChoice ? 0.12F : 0.6F), 1));
            painter.drawPolyline(line);
        }
    }
    const double radius = std::max(fan_->ball.radius * state.camera.zoom, leastBallPixels);
    painter.setPen(QPen(state.theme.foreground, 1, Qt::DashLine));
    painter.setBrush(Qt::NoBrush);
    painter.drawEllipse(state.camera.toPixel(fan_->ball.position), radius, radius);
}

void addFanFeature(Shell& shell) {
    new FanCard(shell);
}

}  // namespace carom
