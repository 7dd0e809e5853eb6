// The part of CanvasView that fits, zooms and pans, and finds room for cards.

#include <utility>

#include <QCoreApplication>
#include <QEvent>

#include "app/canvas/art_layer.h"
#include "app/canvas/canvas_view.h"
#include "app/canvas/scene_index.h"
#include "core/scene/limits.h"

namespace carom {
namespace {

constexpr double fitMarginPixels = 40;
/// Two steps double the zoom.
constexpr double zoomStep = 1.4142135623730951;

Box contentOf(const CanvasState& state) {
    const Scene& scene = state.document.scene();
    return state.index.bounds().with(shownPartsBounds(scene)).with(shownArtBounds(scene));
}

}  // namespace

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

}  // namespace carom
