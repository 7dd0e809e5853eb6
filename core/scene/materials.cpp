#include "core/scene/materials.h"

namespace carom {
namespace {

template <class T>
bool usesMaterial(const T& object, const std::string& name) {
    bool uses = false;
    forEachSurface(object, [&](const Surface& surface) { uses = uses || surface.material == name; });
    return uses;
}

template <class T>
void dropEmptyPieces(T& object) {
    if constexpr (requires { object.pieces; }) {
        std::erase_if(object.pieces, [](const auto& piece) { return piece.second == PieceSurface{}; });
    }
}

void redirectMaterial(Scene& scene, const std::string& from, const std::string& to) {
    forEachObjectList([&](auto member) {
        auto& list = scene.*member;
        for (std::size_t i = 0; i < list.size(); ++i) {
            if (usesMaterial(list[i], from)) {
                auto& object = list.edit(list[i].id);
                forEachSurface(object, [&](Surface& s) { s.material = s.material == from ? to : s.material; });
                dropEmptyPieces(object);
            }
        }
    });
}

}  // namespace

std::size_t countMaterialUsers(const Scene& scene, const std::string& name) {
    std::size_t count = 0;
    forEachObjectList([&](auto member) {
        for (const auto& object : scene.*member) {
            count += usesMaterial(object, name) ? 1 : 0;
        }
    });
    return count;
}

void renameMaterial(Scene& scene, const std::string& from, const std::string& to) {
    if (const auto found = std::ranges::find(scene.materials, from, &Material::name); found != scene.materials.end()) {
        redirectMaterial(scene, from, to);
        found->name = to;
    }
}

void removeMaterial(Scene& scene, const std::string& name, const std::string& replacement) {
    if (const auto found = std::ranges::find(scene.materials, name, &Material::name); found != scene.materials.end()) {
        redirectMaterial(scene, name, replacement);
        scene.materials.erase(found);
    }
}

void paintObject(Scene& scene, Id id, const std::string& name) {
    forEachObjectList([&](auto member) {
        if ((scene.*member).find(id)) {
            auto& object = (scene.*member).edit(id);
            forEachSurface(object, [&]<class S>(S& surface) {
                static_cast<Surface&>(surface) = {.material = std::is_same_v<S, PieceSurface> ? std::string() : name};
            });
            dropEmptyPieces(object);
        }
    });
}

void paintPiece(Scene& scene, Id wall, std::size_t piece, const std::string& name) {
    Wall& painted = scene.walls.edit(wall);
    if (painted.outline.circle) {
        paintObject(scene, wall, name);
        return;
    }
    const Surface paint{.material = name};
    static_cast<Surface&>(painted.pieces[piece]) = paint == painted.surface ? Surface{} : paint;
    dropEmptyPieces(painted);
}

void setSurfaceOfPiece(Wall& wall, std::size_t piece, const Surface& surface) {
    const auto unlessSame = [&](std::optional<double> Surface::*value) {
        return surface.*value == wall.surface.*value ? std::nullopt : surface.*value;
    };
    Surface& own = wall.pieces[piece];
    own = {{}, unlessSame(&Surface::bounce), unlessSame(&Surface::friction), unlessSame(&Surface::kick)};
    if (surfaceOfPiece(wall, piece) != surface) {
        own = surface;
    }
    dropEmptyPieces(wall);
}

}  // namespace carom
