#pragma once

#include <functional>
#include <memory>
#include <optional>
#include <vector>

#include <QGraphicsView>
#include <QTimer>

#include "app/canvas/canvas_layer.h"
#include "core/geometry/box.h"

namespace carom {

class LookLayer;
class WallLayer;
class WallMarksLayer;
struct Pointer;

/// Shows a document and the simulation's current frame, pans and zooms, and hands the other input to the tools.
class CanvasView : public QGraphicsView {
    Q_OBJECT

public:
    /// Between a card and the view's edge.
    static constexpr int cardMarginPixels = 8;

    /// The document must outlive the view. The view fits the scene whenever the document is reset.
    explicit CanvasView(Document& document, QWidget* parent = nullptr);

    /// Null, or a frame that has not started, shows the scene's own balls.
    void setFrame(std::shared_ptr<const Frame> frame);

    /// Pixels for each scene unit; 1 is 100%.
    double zoom() const { return state_->camera.zoom; }
    /// Keeps the scene point under `anchor`, a viewport position, in its place.
    void setZoom(double zoom, QPointF anchor);
    void zoomIn();
    void zoomOut();
    void resetZoom();
    void zoomToFit();
    void showRegion(const carom::Box& region);
    void panBy(QPointF pixels);
    /// Pans just enough to bring these pixels into view, clear of the scoreboard and the cards.
    void reveal(const QRectF& pixels);

    /// Where a card hides least: at `wanted`, or else in a corner.
    QRect quietPlace(const QRect& wanted) const;
    /// Has each card find its place again.
    void arrangeCards();

    void setLookVisible(bool visible);
    void setGridVisible(bool visible);
    void setTrailsVisible(bool visible);
    void setVelocitiesVisible(bool visible);
    /// Shows one deck alone, with the others faint, or else all.
    void showDeck(std::optional<int> deck);

    Vec2 toScene(QPointF viewportPosition) const { return state_->camera.toScene(viewportPosition); }
    QPointF toViewport(Vec2 scenePosition) const { return state_->camera.toPixel(scenePosition); }

    /// All that layers and tools need to know of what is shown.
    const CanvasState& state() const { return *state_; }
    /// The view owns the layer from here on.
    template <class Layer>
    Layer* addLayer(std::unique_ptr<Layer> layer) {
        adopt(layer.get());
        return layer.release();
    }
    /// A layer that keeps nothing between frames.
    CanvasLayer* addLayer(CanvasLayer::Depth depth, std::function<void(QPainter&, const CanvasState&)> draw);
    /// Who gets the mouse and keys, and paints on top. May be null.
    void setInput(CanvasInput* input);

Q_SIGNALS:
    void cursorMoved(carom::Vec2 scenePosition);
    void zoomChanged(double zoom);
    void shownDeckChanged();
    /// Space went down and up without a pan.
    void spaceTapped();

protected:
    bool event(QEvent* event) override;
    bool eventFilter(QObject* watched, QEvent* event) override;
    bool viewportEvent(QEvent* event) override;
    void drawForeground(QPainter* painter, const QRectF& rect) override;
    void resizeEvent(QResizeEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void keyReleaseEvent(QKeyEvent* event) override;
    void focusOutEvent(QFocusEvent* event) override;

private:
    enum class Space { Up, Held, Panned };

    void adopt(CanvasLayer* layer);
    void addLevelLayers();
    void drawTier(QPainter& painter, int tier);
    void followTheme();
    void followDocument();
    void followSelection();
    void setCamera(const Camera& camera);
    QPointF viewportCenter() const;
    double footRoom() const;
    Pointer pointerOf(const QMouseEvent& event) const;
    bool startsPan(const QMouseEvent& event);
    void reportPointer(Qt::KeyboardModifiers modifiers);
    void refresh();

    std::unique_ptr<CanvasState> state_;
    std::vector<CanvasLayer*> layers_;
    /// Those that the look stands in for.
    std::vector<CanvasLayer*> plainLayers_;
    LookLayer* look_ = nullptr;
    WallLayer* walls_ = nullptr;
    WallMarksLayer* marks_ = nullptr;
    Selection shownSelection_;
    /// Until the user takes over, a resize fits again: a file is opened before the window has its size.
    bool staysFitted_ = true;
    Space space_ = Space::Up;
    Qt::MouseButton panButton_ = Qt::NoButton;
    std::optional<QPointF> mouse_;
    /// Cards wait for a pan or a zoom to end.
    QTimer cameraRest_;
};

}  // namespace carom
