#include "app/canvas/canvas_view.h"

#include <utility>

#include <QCoreApplication>
#include <QKeyEvent>

#include "app/canvas/art_layer.h"
#include "app/canvas/ball_layers.h"
#include "app/canvas/canvas_input.h"
#include "app/canvas/grid_layer.h"
#include "app/canvas/look_layer.h"
#include "app/canvas/scene_index.h"
#include "app/canvas/wall_layers.h"
#include "app/canvas/wall_marks.h"
#include "app/canvas/zone_layer.h"
#include "core/scene/limits.h"

namespace carom {
namespace {

constexpr double fitMarginPixels = 40;
constexpr double faintTierOpacity = 0.16;
/// Two steps double the zoom.
constexpr double zoomStep = 1.4142135623730951;

class FunctionLayer : public CanvasLayer {
public:
    FunctionLayer(Depth depth, std::function<void(QPainter&, const CanvasState&)> function)
        : CanvasLayer(depth), draw_(std::move(function)) {}

    void draw(QPainter& painter, const CanvasState& state) override { draw_(painter, state); }

private:
    std::function<void(QPainter&, const CanvasState&)> draw_;
};

bool changesWallLooks(const Edit& edit) {
    return edit.settings && (edit.settings->before.materials != edit.settings->after.materials ||
                             edit.settings->before.layers != edit.settings->after.layers);
}

Box contentOf(const CanvasState& state) {
    const Scene& scene = state.document.scene();
    return state.index.bounds().with(shownPartsBounds(scene)).with(shownArtBounds(scene));
}

}  // namespace

CanvasView::CanvasView(Document& document, QWidget* parent)
    : QGraphicsView(parent), state_(std::make_unique<CanvasState>(document)) {
    setScene(new QGraphicsScene(this));
    scene()->setItemIndexMethod(QGraphicsScene::NoIndex);
    setFrameShape(QFrame::NoFrame);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setAlignment(Qt::AlignLeft | Qt::AlignTop);
    setTransformationAnchor(NoAnchor);
    setViewportUpdateMode(FullViewportUpdate);
    setInteractive(false);
    setAcceptDrops(false);
    setContextMenuPolicy(Qt::PreventContextMenu);
    setAccessibleName(tr("Canvas"));
    viewport()->setMouseTracking(true);
    viewport()->setAttribute(Qt::WA_OpaquePaintEvent);

    state_->theme = Theme::of(palette());
    state_->index.rebuild(document.scene());
    addLevelLayers();
    plainLayers_ = layers_;
    look_ = addLayer(std::make_unique<LookLayer>());
    look_->hide();
    addLayer(CanvasLayer::Depth::Tool, [](QPainter& painter, const CanvasState& state) {
        if (state.input) {
            state.input->paint(painter);
        }
    });
    cameraRest_.setSingleShot(true);
    cameraRest_.setInterval(250);
    connect(&cameraRest_, &QTimer::timeout, this, &CanvasView::arrangeCards);
    followDocument();
    zoomToFit();
}

// The ground has a layer for each kind of thing, so that those of features can lie between them.
void CanvasView::addLevelLayers() {
    using Depth = CanvasLayer::Depth;
    addLayer(Depth::Grid, drawGrid);
    addLayer(Depth::BelowWalls, [this](QPainter& painter, const CanvasState& state) {
        if (state.shownDeck) {
            painter.setOpacity(faintTierOpacity);
            drawTier(painter, faintTier);
            painter.setOpacity(1);
        }
        drawZonesAndLaunchers(painter, state, groundTier);
    });
    walls_ = addLayer(std::make_unique<WallLayer>());
    marks_ = addLayer(std::make_unique<WallMarksLayer>());
    marks_->rebuild(state_->document.scene());
    addLayer(Depth::Trails, drawTrailsAndGhosts);
    addLayer(Depth::Balls, [this](QPainter& painter, const CanvasState& state) {
        drawBalls(painter, state, BallCrowd::Stamped, groundTier);
        for (const int tier : state.raisedTiers()) {
            drawTier(painter, tier);
        }
    });
}

void CanvasView::drawTier(QPainter& painter, int tier) {
    drawZonesAndLaunchers(painter, *state_, tier);
    walls_->drawTier(painter, *state_, tier);
    marks_->drawTier(painter, *state_, tier);
    drawBalls(painter, *state_, BallCrowd::Stamped, tier);
}

void CanvasView::setLookVisible(bool visible) {
    state_->lookVisible = visible;
    for (CanvasLayer* layer : plainLayers_) {
        layer->setVisible(!visible);
    }
    look_->setVisible(visible);
    look_->reset();
    followTheme();
    viewport()->update();
}

void CanvasView::followTheme() {
    state_->theme = Theme::of(state_->lookVisible ? fusionPalette(hasDarkLook(state_->document.scene())) : palette());
    walls_->invalidate();
}

void CanvasView::followDocument() {
    const Document* document = &state_->document;
    connect(document, &Document::sceneReset, this, [this, document] {
        state_->index.rebuild(document->scene());
        walls_->invalidate();
        walls_->outdateBodies();
        marks_->rebuild(document->scene());
        look_->reset();
        followTheme();
        showDeck({});
        zoomToFit();
    });
    connect(document, &Document::sceneChanged, this, [this, document](const Edit& edit) {
        staysFitted_ = false;
        walls_->outdateBodies();
        marks_->follow(document->scene(), edit);
        look_->outdate();
        if (edit.settings && edit.settings->before.stage != edit.settings->after.stage) {
            followTheme();
        }
        if (changesWallLooks(edit)) {
            state_->index.rebuild(document->scene());
            walls_->invalidate();
        } else {
            walls_->invalidate(state_->index.lift(document->scene(), edit));
        }
        if (!document->isPreviewing()) {
            walls_->invalidate(state_->index.settle(document->scene()));
        }
        viewport()->update();
    });
    connect(document, &Document::previewEnded, this, [this, document] {
        walls_->invalidate(state_->index.settle(document->scene()));
        viewport()->update();
    });
    connect(document, &Document::selectionChanged, this, &CanvasView::followSelection);
}

void CanvasView::followSelection() {
    const Selection before = std::exchange(shownSelection_, state_->document.selection());
    walls_->invalidateToggled(state_->document.scene(), before, shownSelection_);
    viewport()->update();
}

void CanvasView::adopt(CanvasLayer* layer) {
    layer->cover(*state_);
    layers_.push_back(layer);
    scene()->addItem(layer);
}

CanvasLayer* CanvasView::addLayer(CanvasLayer::Depth depth, std::function<void(QPainter&, const CanvasState&)> draw) {
    return addLayer(std::make_unique<FunctionLayer>(depth, std::move(draw)));
}

void CanvasView::setInput(CanvasInput* input) {
    state_->input = input;
    refresh();
}

void CanvasView::setFrame(std::shared_ptr<const Frame> frame) {
    state_->frame = std::move(frame);
    viewport()->update();
}

void CanvasView::setCamera(const Camera& camera) {
    const double oldZoom = std::exchange(state_->camera, camera).zoom;
    state_->camera.size = viewport()->size();
    setTransform(QTransform(camera.zoom, 0, 0, camera.zoom, camera.offset.x, camera.offset.y));
    // A scene rect within the viewport keeps Qt's scrolling, which is in whole pixels, out of the mapping.
    const Vec2 corner = toScene({0, 0});
    setSceneRect(corner.x, corner.y, 1 / camera.zoom, 1 / camera.zoom);
    for (CanvasLayer* layer : layers_) {
        layer->cover(*state_);
    }
    viewport()->update();
    cameraRest_.start();
    if (camera.zoom != oldZoom) {
        Q_EMIT zoomChanged(camera.zoom);
    }
    if (mouse_) {
        Q_EMIT cursorMoved(toScene(*mouse_));
    }
}

void CanvasView::resizeEvent(QResizeEvent* event) {
    QGraphicsView::resizeEvent(event);
    // A dock that opens must not crop a scene that was wholly in view.
    const carom::Box content = contentOf(*state_);
    const Camera& camera = state_->camera;
    const bool cropped = !content.isEmpty() && camera.visible().contains(content) &&
                         !camera.toScene(QRectF(viewport()->rect())).contains(content);
    if (staysFitted_ || (cropped && !state_->document.isPreviewing())) {
        zoomToFit();
    } else {
        setCamera(Camera(state_->camera));
    }
}

void CanvasView::setZoom(double zoom, QPointF anchor) {
    Camera camera;
    camera.zoom = std::clamp(zoom, Camera::leastZoom, Camera::greatestZoom);
    camera.offset = Vec2{anchor.x(), anchor.y()} - camera.zoom * toScene(anchor);
    staysFitted_ = false;
    setCamera(camera);
}

QPointF CanvasView::viewportCenter() const {
    return QRectF(viewport()->rect()).center();
}

void CanvasView::zoomIn() {
    setZoom(zoom() * zoomStep, viewportCenter());
}

void CanvasView::zoomOut() {
    setZoom(zoom() / zoomStep, viewportCenter());
}

void CanvasView::resetZoom() {
    setZoom(1, viewportCenter());
    // On whole pixels, walls at whole coordinates are sharp.
    const Vec2 offset = state_->camera.offset;
    panBy({std::round(offset.x) - offset.x, std::round(offset.y) - offset.y});
}

void CanvasView::zoomToFit() {
    const carom::Box content = contentOf(*state_);
    if (content.isEmpty()) {
        setCamera({1, {fitMarginPixels, fitMarginPixels}, {}});
    } else {
        showRegion(content);
    }
    staysFitted_ = true;
}

double CanvasView::footRoom() const {
    double room = 0;
    for (CanvasLayer* layer : layers_) {
        room = std::max(room, layer->footRoom(*state_, font()));
    }
    return room;
}

void CanvasView::showRegion(const carom::Box& region) {
    state_->camera.size = viewport()->size();
    const double lift = std::max(footRoom() - fitMarginPixels, 0.0) / 2;
    const QPointF middle = viewportCenter();
    const QPointF center(middle.x(), std::max(middle.y() - lift, middle.y() / 2));
    const auto fitting = [](double halfPixels, double span) {
        return span > 0 ? 2 * std::max(halfPixels - fitMarginPixels, halfPixels / 2) / span : infinity;
    };
    const double tightest = std::min(fitting(center.x(), region.size().x), fitting(center.y(), region.size().y));
    Camera camera;
    camera.zoom = tightest == infinity ? 1 : std::clamp(tightest, Camera::leastZoom, Camera::greatestZoom);
    const Vec2 offset = Vec2{center.x(), center.y()} - camera.zoom * region.center();
    camera.offset = {std::round(offset.x), std::round(offset.y)};
    staysFitted_ = false;
    setCamera(camera);
}

void CanvasView::panBy(QPointF pixels) {
    Camera camera = state_->camera;
    const double reach = limits::coordinate * camera.zoom;
    camera.offset.x = std::clamp(camera.offset.x + pixels.x(), -reach, reach + camera.size.width());
    camera.offset.y = std::clamp(camera.offset.y + pixels.y(), -reach, reach + camera.size.height());
    staysFitted_ = false;
    setCamera(camera);
}

void CanvasView::reveal(const QRectF& pixels) {
    const QRectF room = QRectF(viewport()->rect()).adjusted(0, 0, 0, -footRoom());
    // Of what is too large, the middle.
    QRectF shown({}, pixels.size().boundedTo(room.size()));
    shown.moveCenter(pixels.center());
    const auto clearOf = [&](const std::vector<QRectF>& cards) {
        const QPoint way = (nearestFreePlace(shown, room, cards).value_or(shown).topLeft() - shown.topLeft()).toPoint();
        if (!way.isNull()) {
            shown.translate(way);
            panBy(way);
        }
    };
    // The cards give way first, so that the level moves no more than it must.
    clearOf({});
    arrangeCards();
    clearOf(cardsOver(*this));
}

QRect CanvasView::quietPlace(const QRect& wanted) const {
    const carom::Box content = contentOf(*state_);
    const QRectF level = content.isEmpty() ? QRectF() : state_->camera.toPixels(content);
    const auto hiddenBy = [&](const QRect& place) {
        const auto areaOf = [&](const QRectF& box) { return (box & place).width() * (box & place).height(); };
        double ofLayers = 0;
        for (const CanvasLayer* layer : layers_) {
            ofLayers += areaOf(layer->clearRoom(*state_));
        }
        return std::pair(std::round(ofLayers), std::round(areaOf(level)));
    };
    const int margin = cardMarginPixels;
    std::vector places{wanted};
    for (const int top : {margin, std::max(margin, height() - qRound(footRoom()) - wanted.height())}) {
        for (const int left : {margin, width() - margin - wanted.width()}) {
            places.emplace_back(QPoint(left, top), wanted.size());
        }
    }
    return std::ranges::min(places, {}, hiddenBy);
}

void CanvasView::arrangeCards() {
    QEvent request(QEvent::LayoutRequest);
    QCoreApplication::sendEvent(this, &request);
}

void CanvasView::setGridVisible(bool visible) {
    state_->gridVisible = visible;
    viewport()->update();
}

void CanvasView::setTrailsVisible(bool visible) {
    state_->trailsVisible = visible;
    viewport()->update();
}

void CanvasView::setVelocitiesVisible(bool visible) {
    state_->velocitiesVisible = visible;
    viewport()->update();
}

void CanvasView::showDeck(std::optional<int> deck) {
    if (std::exchange(state_->shownDeck, deck) != deck) {
        viewport()->update();
        Q_EMIT shownDeckChanged();
    }
}

namespace {

Qt::KeyboardModifier modifierOfKey(int key) {
    switch (key) {
        case Qt::Key_Shift:
            return Qt::ShiftModifier;
        case Qt::Key_Control:
            return Qt::ControlModifier;
        case Qt::Key_Alt:
            return Qt::AltModifier;
        default:
            return Qt::NoModifier;
    }
}

}  // namespace

bool CanvasView::event(QEvent* event) {
    if (event->type() == QEvent::PaletteChange && walls_) {
        followTheme();
    }
    if (event->type() == QEvent::ChildPolished) {
        static_cast<QChildEvent*>(event)->child()->installEventFilter(this);
    }
    // Space may be a menu's shortcut too, but here only its release tells a tap from a pan.
    const auto* key = event->type() == QEvent::ShortcutOverride ? dynamic_cast<QKeyEvent*>(event) : nullptr;
    if (key && key->key() == Qt::Key_Space && key->modifiers() == Qt::NoModifier) {
        event->accept();
        return true;
    }
    return QGraphicsView::event(event);
}

// Labels make way for the cards that float over the view.
bool CanvasView::eventFilter(QObject* watched, QEvent* event) {
    const QEvent::Type type = event->type();
    if (type == QEvent::ShowToParent || type == QEvent::HideToParent || type == QEvent::Move ||
        type == QEvent::Resize) {
        viewport()->update();
    }
    return QGraphicsView::eventFilter(watched, event);
}

void CanvasView::drawForeground(QPainter* painter, const QRectF& /*rect*/) {
    for (const QRectF& card : cardsOver(*this)) {
        state_->labels.reserve(card);
    }
    painter->save();
    painter->setWorldTransform({});
    state_->labels.draw(*painter, state_->camera.size);
    painter->restore();
}

bool CanvasView::viewportEvent(QEvent* event) {
    if (event->type() == QEvent::Leave && state_->input) {
        mouse_.reset();
        state_->input->leave();
        refresh();
    }
    const auto* pinch = event->type() == QEvent::NativeGesture ? dynamic_cast<QNativeGestureEvent*>(event) : nullptr;
    if (pinch && pinch->gestureType() == Qt::ZoomNativeGesture) {
        setZoom(zoom() * (1 + pinch->value()), pinch->position());
        return true;
    }
    return QGraphicsView::viewportEvent(event);
}

Pointer CanvasView::pointerOf(const QMouseEvent& event) const {
    return {toScene(event.position()), event.modifiers(), event.button()};
}

bool CanvasView::startsPan(const QMouseEvent& event) {
    mouse_ = event.position();
    if (event.button() == Qt::MiddleButton || (event.button() == Qt::LeftButton && space_ != Space::Up)) {
        panButton_ = event.button();
        space_ = space_ == Space::Up ? Space::Up : Space::Panned;
    }
    return panButton_ != Qt::NoButton;
}

void CanvasView::mousePressEvent(QMouseEvent* event) {
    if (!startsPan(*event) && state_->input) {
        state_->input->press(pointerOf(*event));
    }
    refresh();
}

void CanvasView::mouseDoubleClickEvent(QMouseEvent* event) {
    if (!startsPan(*event) && state_->input) {
        state_->input->doubleClick(pointerOf(*event));
    }
    refresh();
}

void CanvasView::mouseMoveEvent(QMouseEvent* event) {
    const QPointF previous = mouse_.value_or(event->position());
    mouse_ = event->position();
    if (panButton_ == Qt::NoButton) {
        reportPointer(event->modifiers());
        return;
    }
    // In whole pixels of the screen, so that cached pictures can scroll.
    const double ratio = devicePixelRatioF();
    panBy(QPointF((event->position() * ratio).toPoint() - (previous * ratio).toPoint()) / ratio);
}

void CanvasView::mouseReleaseEvent(QMouseEvent* event) {
    if (event->button() == panButton_) {
        panButton_ = Qt::NoButton;
    } else if (state_->input) {
        state_->input->release(pointerOf(*event));
    }
    refresh();
}

void CanvasView::wheelEvent(QWheelEvent* event) {
    // Four notches of an ordinary wheel.
    constexpr double anglePerDoubling = 480;
    mouse_ = event->position();
    setZoom(zoom() * std::exp2(event->angleDelta().y() / anglePerDoubling), event->position());
    reportPointer(event->modifiers());
}

void CanvasView::keyPressEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_Space) {
        space_ = space_ == Space::Up && !event->isAutoRepeat() ? Space::Held : space_;
    } else if (const auto modifier = modifierOfKey(event->key()); modifier != Qt::NoModifier) {
        reportPointer(event->modifiers() | modifier);
    } else if (!state_->input || !state_->input->keyPress(*event)) {
        event->ignore();
    }
    refresh();
}

void CanvasView::keyReleaseEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_Space && !event->isAutoRepeat()) {
        if (std::exchange(space_, Space::Up) == Space::Held) {
            Q_EMIT spaceTapped();
        }
    } else if (const auto modifier = modifierOfKey(event->key()); modifier != Qt::NoModifier) {
        reportPointer(event->modifiers().setFlag(modifier, false));
    }
    refresh();
}

void CanvasView::focusOutEvent(QFocusEvent* event) {
    space_ = Space::Up;
    panButton_ = Qt::NoButton;
    refresh();
    QGraphicsView::focusOutEvent(event);
}

void CanvasView::reportPointer(Qt::KeyboardModifiers modifiers) {
    if (!mouse_) {
        return;
    }
    const Vec2 position = toScene(*mouse_);
    if (state_->input) {
        state_->input->move({position, modifiers});
    }
    refresh();
    Q_EMIT cursorMoved(position);
}

void CanvasView::refresh() {
    Qt::CursorShape shape = state_->input ? state_->input->cursor() : Qt::ArrowCursor;
    if (panButton_ != Qt::NoButton) {
        shape = Qt::ClosedHandCursor;
    } else if (space_ != Space::Up) {
        shape = Qt::OpenHandCursor;
    }
    if (viewport()->cursor().shape() != shape) {
        viewport()->setCursor(shape);
    }
    viewport()->update();
}

}  // namespace carom

#include "moc_canvas_view.cpp"
