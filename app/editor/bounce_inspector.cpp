#include "app/editor/bounce_inspector.h"

#include <utility>

#include <QApplication>
#include <QDockWidget>
#include <QMainWindow>
#include <QMenu>
#include <QMouseEvent>
#include <QTimer>

#include "app/canvas/canvas_state.h"
#include "app/canvas/canvas_view.h"
#include "app/canvas/construction_painting.h"
#include "app/canvas/live_path_layer.h"
#include "app/editor/editor_parts.h"
#include "app/panels/inspector_panel.h"
#include "app/playback/inspection.h"
#include "app/tools/handles.h"
#include "app/tools/toolbox.h"

namespace carom {
namespace {

class ConstructionLayer : public CanvasLayer {
public:
    explicit ConstructionLayer(const Inspection& inspection)
        : CanvasLayer(Depth::Annotations), inspection_(inspection) {}

    void draw(QPainter& painter, const CanvasState& state) override {
        if (const std::optional<Construction>& construction = inspection_.construction();
            construction && !state.inGame) {
            drawConstruction(painter, state.camera, state.theme, *construction);
        }
    }

private:
    const Inspection& inspection_;
};

}  // namespace

BounceInspector::BounceInspector(const EditorParts& parts, LivePathLayer& marks, QObject* parent)
    : QObject(parent),
      document_(parts.document),
      canvas_(parts.canvas),
      toolbox_(parts.toolbox),
      marks_(marks),
      inspection_(new Inspection(parts.document, parts.playback, &parts.window)) {
    canvas_.addLayer(std::make_unique<ConstructionLayer>(*inspection_));
    addDock(parts);
    connect(inspection_, &Inspection::changed, this, &BounceInspector::followInspection);
    connect(&document_, &Document::sceneChanged, this, [this] {
        pressed_.reset();
        marks_.setHot({});
    });
    canvas_.installEventFilter(this);
    canvas_.viewport()->installEventFilter(this);
}

BounceInspector::~BounceInspector() {
    // The window's child, to be found from it, but it must go before the playback that it reads.
    delete inspection_;
}

void BounceInspector::addDock(const EditorParts& parts) {
    dock_ = new QDockWidget(tr("Bounce"), &parts.window);
    dock_->setObjectName("bounce");
    dock_->setWidget(new InspectorPanel(document_, *inspection_));
    parts.window.addDockWidget(Qt::RightDockWidgetArea, dock_);
    parts.viewMenu.addAction(dock_->toggleViewAction());
    properties_ = parts.window.findChild<QDockWidget*>("properties");
    parts.window.tabifyDockWidget(properties_, dock_);
    properties_->raise();
}

void BounceInspector::followInspection() {
    canvas_.viewport()->update();
    if (std::exchange(wasOpen_, inspection_->isOpen()) != inspection_->isOpen()) {
        (wasOpen_ ? dock_ : properties_)->raise();
    }
}

bool BounceInspector::eventFilter(QObject* watched, QEvent* event) {
    const QEvent::Type type = event->type();
    if (type == QEvent::KeyPress && static_cast<QKeyEvent*>(event)->key() == Qt::Key_Escape && inspection_->isOpen() &&
        isSelecting()) {
        inspection_->close();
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
    return !canvas_.state().inGame && !toolbox_.isBusy() && toolbox_.toolActions().constFirst()->isChecked();
}

std::optional<Impact> BounceInspector::impactUnder(const QMouseEvent& event) const {
    if (!isSelecting() || event.modifiers() != Qt::NoModifier) {
        return std::nullopt;
    }
    const Vec2 point = canvas_.toScene(event.position());
    const std::optional<Impact> impact = marks_.impactAt(canvas_.state(), point);
    return impact && !handleAt(canvas_.state(), point, HandleSet::Few) ? impact : std::nullopt;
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
    inspection_->open(impact);
    // To the tool it was a click on nothing, and in a crowd only a selected ball keeps its path.
    if (document_.selection().empty()) {
        document_.select(Selection::of(impact.ball));
    }
    dock_->show();
    dock_->raise();
}

}  // namespace carom
