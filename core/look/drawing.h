#pragma once

#include <cstdint>
#include <memory>
#include <variant>

#include "core/geometry/affine.h"
#include "core/scene/objects.h"

/// The display list. The core decides all that is seen, and the editor and the page only paint what it lists.
namespace carom::look {

/// Not premultiplied.
struct Rgba {
    std::uint8_t r = 0;
    std::uint8_t g = 0;
    std::uint8_t b = 0;
    std::uint8_t a = 0;

    static constexpr Rgba of(std::uint32_t rgb) {
        return {static_cast<std::uint8_t>(rgb >> 16U), static_cast<std::uint8_t>(rgb >> 8U),
                static_cast<std::uint8_t>(rgb), 255};
    }
    /// With its opacity times `share`.
    Rgba faded(double share) const;
    /// `share` of the way to `other`, in all four channels.
    Rgba mixed(Rgba other, double share) const;

    friend bool operator==(const Rgba&, const Rgba&) = default;
};

/// One colour, or a gradient of two that keeps its end colours beyond its ends. Fade a colour into itself with no
/// opacity, since painters differ in how they blend others.
struct Brush {
    enum class Kind { Solid, Linear, Radial };

    Rgba color{};
    Kind kind = Kind::Solid;
    Rgba endColor{};
    /// A radial one has its centre at `start`, and `end` on its rim.
    Vec2 start{};
    Vec2 end{};

    bool isClear() const { return color.a == 0 && (kind == Kind::Solid || endColor.a == 0); }

    friend bool operator==(const Brush&, const Brush&) = default;
};

struct Path {
    /// They take 1, 1, 3 and 0 points.
    enum class Verb : std::uint8_t { Move, Line, Cubic, Close };

    std::vector<Verb> verbs{};
    std::vector<Vec2> points{};

    static Path of(const Outline& outline);
    static Path roundedBox(const Box& box, double radius);

    /// Arcs become cubics that stay within 5e-6 of their radius.
    Path& add(const Outline& outline);
    Path& moveTo(Vec2 point);
    Path& lineTo(Vec2 point);
    Path& cubicTo(Vec2 first, Vec2 second, Vec2 point);
    Path& close();

    /// The same within the box, also in what it encloses, but never far outside it. A painter takes as long over what
    /// it clips as over what it shows.
    Path confinedTo(const Box& box) const;

    friend bool operator==(const Path&, const Path&) = default;
};

/// It is filled by the even-odd rule and then stroked, with round ends and corners.
struct Shape {
    Path path{};
    Brush fill{};
    Brush stroke{};
    double width = 0;

    friend bool operator==(const Shape&, const Shape&) = default;
};

struct Picture {
    /// As the scene names it. A painter that does not have it paints nothing.
    std::string name{};
    /// Takes the unit square, over which the picture is stretched, to its place.
    Affine placement{};
    /// Where it is not empty, only what it would fill shows.
    Path clip{};
    double opacity = 1;

    friend bool operator==(const Picture&, const Picture&) = default;
};

/// One line of plain text in the painter's sans-serif font. It runs along the x axis of `placement`, from, to or around
/// the origin, which is halfway up its capitals.
struct Words {
    std::string text{};
    Affine placement{};
    /// The height of an em. It shrinks as far as the line needs to fit `width`.
    double size = 16;
    double width = infinity;
    Look::Align align = Look::Align::Center;
    Rgba color{};
    bool isBold = false;

    friend bool operator==(const Words&, const Words&) = default;
};

using Mark = std::variant<Shape, Picture, Words>;

Box boxAround(const Affine& placement, const Box& box);
Box boundsOf(const Mark& mark);
Box boundsOf(const std::vector<Mark>& marks);

/// Marks from the bottom up, in coordinates of their own.
struct Drawing {
    std::vector<Mark> marks{};
    /// Where it is not 0, all drawings with this key are the same and lie within `bounds`. A painter then keeps it as a
    /// bitmap for as long as its scale holds and it is used, and paints that in its place.
    std::uint64_t key = 0;
    Box bounds{};

    /// Gives it a key that no other in this process has, and the bounds of its marks.
    static std::shared_ptr<const Drawing> lasting(std::vector<Mark> marks);
    /// The same for a part of something vast. What lies outside `bounds` is out of view, and need not be painted.
    static std::shared_ptr<const Drawing> lasting(std::vector<Mark> marks, const Box& bounds);
    /// For what changes from frame to frame.
    static std::shared_ptr<const Drawing> passing(std::vector<Mark> marks);
};

struct Sprite {
    std::shared_ptr<const Drawing> drawing{};
    /// To the view's pixels, which are those of a window's or a page's layout and not the screen's own.
    Affine placement{};
    double opacity = 1;
};

/// What a view shows.
struct View {
    /// From the scene to its pixels: a scale and a shift.
    Affine placement{};
    Vec2 size{};

    Box visible() const { return boxAround(placement.inverse(), {{}, size}); }
};

/// A whole frame, from the bottom up.
struct DisplayList {
    Rgba backdrop{};
    std::vector<Sprite> sprites{};
};

}  // namespace carom::look
