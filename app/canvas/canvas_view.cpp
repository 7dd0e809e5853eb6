#include "app/canvas/canvas_view.h"

#include <utility>

#include <QKeyEvent>
#include <QPainter>

#include "app/canvas/art_layer.h"
#include "app/canvas/ball_layers.h"
#include "app/canvas/canvas_input.h"
#include "app/canvas/grid_layer.h"
#include "app/canvas/look_layer.h"
#include "app/canvas/scene_index.h"
#include "app/canvas/wall_layers.h"
#include "app/canvas/wall_marks.h"
#include "app/canvas/zone_layer.h"

namespace carom {
namespace {

constexpr double faintTierOpacity = 0.16;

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
        // Lifting this many walls only to settle them would take longer than painting all again.
        constexpr std::size_t manyWalls = 2000;
        if (changesWallLooks(edit) || (!document->isPreviewing() && edit.walls.size() > manyWalls)) {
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

}  // namespace carom

#include "moc_canvas_view.cpp"
