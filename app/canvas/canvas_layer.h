#pragma once

#include <bit>
#include <optional>

#include <QGraphicsItem>

#include "app/canvas/camera.h"
#include "app/canvas/labels.h"
#include "app/canvas/scene_index.h"
#include "app/canvas/theme.h"
#include "app/document/document.h"
#include "app/playback/frame.h"

namespace carom {

class CanvasInput;

/// A velocity arrow ends where the ball would be after this time, so it suits a level of any scale.
inline constexpr double arrowSeconds = 0.25;
/// A point, or a ball that is smaller on screen, is drawn with this radius.
inline constexpr double leastBallPixels = 3;
/// Beyond this many balls in view, only selected ones get an arrow or a start mark: more would hide the level.
inline constexpr std::size_t mostAnnotatedBalls = 300;

/// A level is painted in tiers, from the bottom up, and an object in that of its lowest deck. Tier n lies n decks above
/// the ground. While one deck is shown alone it is the ground, and all the others are the faint tier.
inline constexpr int faintTier = -1;
inline constexpr int groundTier = 0;

/// What the view shows. The view writes it; layers and tools read it.
struct CanvasState {
    explicit CanvasState(Document& shown) : document(shown) {}

    bool isRunning() const { return frame && frame->started; }
    /// Also knows the launched ball that is selected, which is not in the document.
    bool isSelected(Id ball) const {
        return document.selection().contains(ball) || (isRunning() && ball != 0 && frame->selectedBall == ball);
    }
    /// As the run has switched it, or else as it starts.
    bool isDisabled(const auto& object) const {
        return isRunning() ? std::ranges::binary_search(frame->game.disabled, object.id) : !object.enabled;
    }

    int groundDeck() const { return shownDeck.value_or(std::countr_zero(index.floors().bits) % Decks::count); }
    int tierOf(Decks decks) const {
        if (shownDeck) {
            return decks.meets(Decks::only(groundDeck())) ? groundTier : faintTier;
        }
        return std::max(std::countr_zero(decks.bits) - groundDeck(), groundTier);
    }
    /// Those above the ground that hold something, from the bottom up.
    std::vector<int> raisedTiers() const;
    /// Whether the mouse can take hold of it: on the faint tier only once it is selected.
    template <class T>
    bool isPickable(const T& object) const {
        if constexpr (std::is_constructible_v<AnyObject, T>) {
            if (tierOf(decksOf(object)) == faintTier && !document.selection().contains(object.id)) {
                return false;
            }
        }
        return isEditable(document.scene(), object);
    }

    Document& document;
    SceneIndex index;
    Camera camera;
    Theme theme;
    std::shared_ptr<const Frame> frame;
    /// Layers add their words here instead of painting them.
    mutable Labels labels;
    CanvasInput* input = nullptr;
    /// The deck to show alone.
    std::optional<int> shownDeck;
    /// The level is shown in its finished look, and not in the plain working view.
    bool lookVisible = false;
    bool gridVisible = true;
    bool trailsVisible = true;
    bool velocitiesVisible = true;
};

/// One item that covers the view and draws all things of a kind. Subclass it and call CanvasView::addLayer().
class CanvasLayer : public QGraphicsItem {
public:
    /// From the bottom up. Layers of one depth stack in the order in which they were added.
    enum class Depth { Grid, BelowWalls, Walls, Trails, AboveTrails, Balls, Annotations, Construction, Tool };

    explicit CanvasLayer(Depth depth);

    /// Paints in viewport pixels, with antialiasing on.
    virtual void draw(QPainter& painter, const CanvasState& state) = 0;
    /// The pixels at the foot of the view that a fitted level leaves to this layer.
    virtual double footRoom(const CanvasState& /*state*/, const QFont& /*font*/) { return 0; }
    /// The pixels that cards keep off. Call CanvasView::arrangeCards() when they change.
    virtual QRectF clearRoom(const CanvasState& /*state*/) const { return {}; }

    /// Spreads the item over what the camera sees. The view calls it.
    void cover(const CanvasState& state);

    QRectF boundingRect() const final { return bounds_; }
    void paint(QPainter* painter, const QStyleOptionGraphicsItem* option, QWidget* widget) final;

private:
    const CanvasState* state_ = nullptr;
    QRectF bounds_;
};

}  // namespace carom
