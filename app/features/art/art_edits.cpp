#include "app/features/art/art_edits.h"

#include "core/look/theme.h"

namespace carom {
namespace {

template <class To, class From>
To withShapeAndLookOf(const From& from) {
    To to;
    static_cast<Object&>(to) = from;
    to.id = 0;
    to.unknown.clear();
    to.outline = from.outline;
    to.decks = from.decks;
    to.look = from.look;
    return to;
}

Look inThemeColors(Look own) {
    for (std::string* paint : {&own.fill, &own.outline, &own.glow, &own.ink}) {
        if (!paint->starts_with('#')) {
            continue;
        }
        const look::Rgba color = look::Theme::of({}).color(*paint);
        const double lightness = look::lightnessOf(color);
        *paint = look::paletteWordFor(color, lightness > 0.75 ? "light" : lightness < 0.25 ? "dark" : "metal");
        // The theme's colours are opaque.
        if (paint == &own.fill && color.a < 255) {
            own.opacity = std::round(100 * own.opacity.value_or(1) * color.a / 255) / 100;
        }
    }
    return own;
}

}  // namespace

Art artInPlaceOf(const Wall& wall) {
    auto art = withShapeAndLookOf<Art>(wall);
    if (wall.thickness > 0) {
        art.look->outlineWidth = wall.thickness;
    }
    return art;
}

Wall wallInPlaceOf(const Art& art) {
    auto wall = withShapeAndLookOf<Wall>(art);
    wall.thickness = art.look->outlineWidth.value_or(0);
    wall.look->outlineWidth.reset();
    return wall;
}

void restackArt(Scene& scene, const Selection& selection, Restacking way) {
    const bool isForward = way == Restacking::Forward;
    // From here on, art moves towards the end of the list.
    auto stack = scene.art.shared();
    if (!isForward) {
        std::ranges::reverse(stack);
    }
    const auto levelWith = [&](const Art& art) {
        return [&art, box = art.outline.bounds()](const auto& other) {
            return other->id != art.id && other->over == art.over && other->layer == art.layer &&
                   other->outline.bounds().overlaps(box);
        };
    };
    std::vector<ObjectList<Art>::Shared> crossing;
    for (auto place = std::ssize(stack); place-- > 0;) {
        const auto at = stack.begin() + place;
        const Art* art = at->get();
        if (!selection.contains(art->id)) {
            continue;
        }
        const auto next = std::find_if(at, stack.end(), levelWith(*art));
        if (next != stack.end() && !selection.contains((*next)->id)) {
            std::rotate(at, at + 1, next + 1);
        } else if (next == stack.end() && art->over != isForward) {
            Art crossed = *art;
            crossed.over = isForward;
            crossing.push_back(std::make_shared<const Art>(std::move(crossed)));
            stack.erase(at);
        }
    }
    // Beyond the walls, it is the nearest to them.
    stack.insert(stack.begin(), crossing.rbegin(), crossing.rend());
    if (!isForward) {
        std::ranges::reverse(stack);
    }
    scene.art = ObjectList<Art>(std::move(stack));
}

void useThemeColors(Scene& scene, const Selection& selection) {
    forEachObjectList([&]<class T>(ObjectList<T> Scene::*list) {
        for (T object : ObjectList<T>(scene.*list)) {
            object.look = inThemeColors(*object.look);
            if constexpr (std::is_same_v<T, Launcher>) {
                object.ball.look = inThemeColors(*object.ball.look);
            }
            if ((selection.empty() || selection.contains(object.id)) && object != *(scene.*list).find(object.id)) {
                (scene.*list).edit(object.id) = object;
            }
        }
    });
    if (selection.empty()) {
        for (Material& material : scene.materials) {
            material.look = inThemeColors(*material.look);
        }
        if (scene.stage.backdrop.starts_with('#')) {
            scene.stage.backdrop.clear();
        }
    }
}

}  // namespace carom
