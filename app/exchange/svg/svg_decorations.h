#pragma once

#include "app/exchange/svg/svg_plain_walls.h"

namespace carom::svg {

struct ShownShape {
    Element element;
    Appearance appearance;
    std::size_t layer = LevelBuilder::noLayer;
    /// Shapes with one parent have the same, above 0.
    std::size_t group = 0;
    std::string name{};
    /// As LevelBuilder::addGroup numbers them.
    Id drawnGroup = 0;
};

/// Reads the strokes that show a piece's material or a launcher's aim. They may come before or after their owners, so
/// both wait until the whole drawing is seen. A stroke that has left its owner becomes a wall.
class Decorations {
public:
    Decorations(LevelBuilder& level, PlainWalls& plain) : level_(level), plain_(plain) {}

    /// Whether the object was exported with such strokes.
    static bool isOwner(const AnyObject& carried);
    void addOwner(AnyObject carried, ShownShape shape);
    void addStroke(ShownShape shape);
    void finish();

private:
    struct Stroke {
        ShownShape shape;
        /// Nothing for an aim line.
        std::optional<std::size_t> piece{};
        /// Empty unless it is a single subpath.
        Outline line{};
        bool isSettled = false;
    };
    struct Owner {
        AnyObject carried;
        ShownShape shape;
        Outline written{};
        /// The colours of the strokes that nobody has moved, by their pieces.
        std::map<std::size_t, std::string> colors{};
        std::vector<AnyObject*> added{};
    };

    /// Those that the stroke may belong to. There are several once its owner has been copied.
    const std::vector<std::size_t>& ownersOf(const Stroke& stroke) const;
    void noteIfUnmoved(Stroke& stroke, std::size_t piece);
    void addToLevel(Owner& owner);
    void paintPiecesUnder(Stroke& stroke, std::size_t piece);
    void aimLaunchers();
    void makeWalls(const Stroke& stroke);

    LevelBuilder& level_;
    PlainWalls& plain_;
    std::vector<Owner> owners_;
    std::vector<Stroke> strokes_;
    /// By group and id, where 0 stands for any.
    std::map<std::pair<std::size_t, Id>, std::vector<std::size_t>> places_;
};

}  // namespace carom::svg
