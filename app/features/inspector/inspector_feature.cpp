#include <optional>
#include <utility>

#include <QApplication>
#include <QCoreApplication>
#include <QDockWidget>
#include <QDoubleSpinBox>
#include <QInputDialog>
#include <QLabel>
#include <QMenu>
#include <QMouseEvent>
#include <QPointF>
#include <QSettings>
#include <QTimer>

#include "app/canvas/construction.h"
#include "app/canvas/live_path_layer.h"
#include "app/features/inspector/inspector_panel.h"
#include "app/playback/inspection.h"
#include "app/playback/live_path.h"
#include "app/shell/shell.h"
#include "app/tools/handles.h"
#include "app/tools/picking.h"
#include "core/sim/events.h"

namespace carom {

/// Puts the live path on the canvas, with its switch and its length, both of which are remembered.
class LivePathActions : public QObject {
    Q_DECLARE_TR_FUNCTIONS(carom::LivePathActions)

public:
    explicit LivePathActions(Shell& shell);

    LivePathLayer& layer() const { return *layer_; }

private:
    void addSwitch(Shell& shell);
    void addLength(Shell& shell);

    LivePath* path_;
    LivePathLayer* layer_ = nullptr;
};

namespace {

constexpr auto livePathShownKey = "livePath/shown";
constexpr auto livePathSecondsKey = "livePath/seconds";

}  // namespace

LivePathActions::LivePathActions(Shell& shell)
    : QObject(&shell), path_(new LivePath(shell.document, shell.playback, this)) {
    const QSettings settings;
    path_->setEnabled(settings.value(livePathShownKey, true).toBool());
    const double seconds = settings.value(livePathSecondsKey).toDouble();
    path_->setSeconds(seconds > 0 ? seconds : LivePath::defaultSeconds);

    layer_ = shell.canvas.addLayer(std::make_unique<LivePathLayer>(*path_));
    connect(path_, &LivePath::changed, shell.canvas.viewport(), qOverload<>(&QWidget::update));
    addSwitch(shell);
    addLength(shell);
    shell.menu(Menu::View, 300).addSeparator();
}

void LivePathActions::addSwitch(Shell& shell) {
    QAction* action =
        addCommand(shell.menu(Menu::View, 300), "view-live-path", tr("&Live Path"), {Qt::Key_L}, this, [this](bool on) {
            path_->setEnabled(on);
            QSettings().setValue(livePathShownKey, on);
        });
    addButton(shell.bar(Bar::Main, 500), asSwitch(action, path_->isEnabled()));
}

void LivePathActions::addLength(Shell& shell) {
    auto* box = new QDoubleSpinBox;
    box->setObjectName("live-path-seconds");
    box->setDecimals(1);
    box->setRange(LivePath::leastSeconds, LivePath::mostSeconds);
    box->setSuffix(tr(" s"));
    box->setValue(path_->seconds());
    box->setKeyboardTracking(false);
    box->setToolTip(tr("How far ahead the live path looks"));
    box->setAccessibleName(tr("Live path length"));
    auto* label = new QLabel(tr("Look ahead"));
    label->setContentsMargins(6, 0, 6, 0);
    shell.bar(Bar::Main, 500).addWidget(label);
    shell.bar(Bar::Main, 500).addWidget(box);
    connect(box, &QDoubleSpinBox::valueChanged, this, [this](double seconds) {
        path_->setSeconds(seconds);
        QSettings().setValue(livePathSecondsKey, seconds);
    });
    connect(box, &QDoubleSpinBox::editingFinished, this, [box, canvas = &shell.canvas] {
        if (box->hasFocus()) {
            canvas->setFocus();
        }
    });
    addCommand(shell.menu(Menu::View, 300), "view-live-path-length", tr("Live Path L&ength…"), {}, this, [box] {
        box->setValue(QInputDialog::getDouble(box->window(), tr("Live Path"), tr("Seconds to look ahead:"),
                                              box->value(), box->minimum(), box->maximum(), box->decimals()));
    });
}

/// The bounce figure, which cards and other layers' words keep off.
class ConstructionLayer : public CanvasLayer {
public:
    ConstructionLayer(const Inspection& inspection, const CanvasView& canvas)
        : CanvasLayer(Depth::Construction), inspection_(inspection), canvas_(canvas) {}

    void draw(QPainter& painter, const CanvasState& state) override {
        if (const std::optional<Construction>& construction = inspection_.construction()) {
            for (const auto& label :
                 drawConstruction(painter, state.camera, state.theme, *construction, cardsOver(canvas_))) {
                state.labels.reserve(label.box);
            }
            for (const QRectF& box : ConstructionFigure(state.camera, *construction).strokes()) {
                state.labels.reserve(box);
            }
        }
    }

    QRectF clearRoom(const CanvasState& state) const override {
        const std::optional<Construction>& construction = inspection_.construction();
        return construction ? ConstructionFigure(state.camera, *construction).bounds() : QRectF();
    }

private:
    const Inspection& inspection_;
    const CanvasView& canvas_;
};

/// Shows the construction and the numbers of an impact that is clicked or stepped to.
/// It only watches the mouse, so whatever lies under a mark can still be selected and dragged.
class BounceInspector : public QObject {
    Q_DECLARE_TR_FUNCTIONS(carom::BounceInspector)

public:
    BounceInspector(Shell& shell, LivePathLayer& marks);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void followInspection();
    bool isSelecting() const;
    std::optional<Impact> impactUnder(const QMouseEvent& event) const;
    void watchMouse(const QMouseEvent& event);
    void inspect(const Impact& impact);

    Shell& shell_;
    Document& document_;
    CanvasView& canvas_;
    Toolbox& toolbox_;
    LivePathLayer& marks_;
    Inspection& inspection_;
    QDockWidget* dock_;
    const ConstructionLayer* figure_;
    bool wasOpen_ = false;
    /// The impact that was stepped to, until its figure has been brought into view.
    std::optional<Impact> reached_;
    /// The mark under a press that may yet turn out to be a click.
    std::optional<Impact> pressed_;
    QPointF pressedAt_;
};

BounceInspector::BounceInspector(Shell& shell, LivePathLayer& marks)
    : QObject(&shell),
      shell_(shell),
      document_(shell.document),
      canvas_(shell.canvas),
      toolbox_(shell.toolbox),
      marks_(marks),
      inspection_(shell.inspection),
      dock_(
          shell.addDock(new InspectorPanel(document_, inspection_), {"bounce", tr("Bounce"), Dock::Place::Main, 490})),
      figure_(canvas_.addLayer(std::make_unique<ConstructionLayer>(inspection_, canvas_))) {
    connect(&shell.playback, &Playback::impactReached, this, [this](const Impact& impact) { reached_ = impact; });
    connect(&inspection_, &Inspection::changed, this, &BounceInspector::followInspection);
    // A game has other impacts than the run before it.
    connect(&shell, &Shell::gameStarted, this, [this] {
        if (inspection_.isOpen()) {
            inspection_.close();
        }
    });
    connect(&document_, &Document::sceneChanged, this, [this] {
        pressed_.reset();
        marks_.setHot({});
    });
    canvas_.installEventFilter(this);
    canvas_.viewport()->installEventFilter(this);
}

void BounceInspector::followInspection() {
    canvas_.viewport()->update();
    if (std::exchange(wasOpen_, inspection_.isOpen()) != inspection_.isOpen()) {
        shell_.offerDock(*dock_, wasOpen_);
    }
    const std::optional<Construction>& construction = inspection_.construction();
    if (construction && construction->impact == reached_) {
        reached_.reset();
        canvas_.reveal(figure_->clearRoom(canvas_.state()));
    } else {
        canvas_.arrangeCards();
    }
}

bool BounceInspector::eventFilter(QObject* watched, QEvent* event) {
    const QEvent::Type type = event->type();
    if (type == QEvent::KeyPress && static_cast<QKeyEvent*>(event)->key() == Qt::Key_Escape && inspection_.isOpen() &&
        isSelecting()) {
        inspection_.close();
        return true;
    }
    if (type == QEvent::Leave || type == QEvent::Wheel) {
        marks_.setHot({});
    }
    const bool isMouse =
        type == QEvent::MouseButtonPress || type == QEvent::MouseMove || type == QEvent::MouseButtonRelease;
    if (isMouse && watched == canvas_.viewport()) {
        watchMouse(*static_cast<QMouseEvent*>(event));
    }
    return false;
}

bool BounceInspector::isSelecting() const {
    return !toolbox_.isBusy() && toolbox_.toolActions().constFirst()->isChecked();
}

std::optional<Impact> BounceInspector::impactUnder(const QMouseEvent& event) const {
    if (!isSelecting() || event.modifiers() != Qt::NoModifier) {
        return std::nullopt;
    }
    const Vec2 point = canvas_.toScene(event.position());
    const std::optional<Impact> impact = marks_.impactAt(canvas_.state(), point);
    // In a crowd there is a ghost under nearly every ball.
    const bool isTaken =
        impact && (handleAt(canvas_.state(), point, HandleSet::Few) || launchedBallAt(canvas_.state(), point) != 0);
    return isTaken ? std::nullopt : impact;
}

void BounceInspector::watchMouse(const QMouseEvent& event) {
    if (event.type() == QEvent::MouseButtonPress) {
        pressed_ = event.button() == Qt::LeftButton ? impactUnder(event) : std::nullopt;
        pressedAt_ = event.position();
    } else if ((event.position() - pressedAt_).manhattanLength() > QApplication::startDragDistance()) {
        pressed_.reset();
    }
    if (event.type() == QEvent::MouseMove) {
        const std::optional<Impact> impact = impactUnder(event);
        marks_.setHot(impact ? std::optional(impact->position) : std::nullopt);
    } else if (event.type() == QEvent::MouseButtonRelease && pressed_) {
        // After the tool has had the click.
        QTimer::singleShot(0, this, [this, impact = *std::exchange(pressed_, {})] { inspect(impact); });
    }
}

void BounceInspector::inspect(const Impact& impact) {
    inspection_.open(impact);
    // To the tool it was a click on nothing, and in a crowd only a selected ball keeps its path.
    if (document_.selection().empty()) {
        document_.select(Selection::of(impact.ball));
        shell_.playback.selectLaunchedBall(impact.ball);
    }
    bringForward(*dock_);
}

void addInspectorFeature(Shell& shell) {
    const auto* livePath = new LivePathActions(shell);
    new BounceInspector(shell, livePath->layer());
}

}  // namespace carom
