#include "core/scene/scene.h"

namespace carom {
namespace {

template <class T>
const T* findNamed(const std::vector<T>& list, std::string_view name) {
    const auto found = std::find_if(list.begin(), list.end(), [&](const T& item) { return item.name == name; });
    return found == list.end() ? nullptr : &*found;
}

}  // namespace

Settings::Settings() = default;
Settings::Settings(const Settings&) = default;
Settings::Settings(Settings&&) noexcept = default;
Settings& Settings::operator=(const Settings&) = default;
Settings& Settings::operator=(Settings&&) noexcept = default;
Settings::~Settings() = default;
bool Settings::operator==(const Settings&) const = default;

Id Scene::largestId() const {
    Id largest = 0;
    forEachList([&](auto list) { largest = std::max(largest, (this->*list).largestId()); });
    return largest;
}

const Object* Scene::findObject(Id id) const {
    const Object* found = nullptr;
    forEachList([&](auto list) { found = found ? found : (this->*list).find(id); });
    return found;
}

const Material* Scene::findMaterial(std::string_view name) const {
    return name.empty() ? nullptr : findNamed(materials, name);
}

const Layer* Scene::findLayer(std::string_view name) const {
    return findNamed(layers, name);
}

bool Scene::isSimulated(const Object& object) const {
    const Layer* layer = findLayer(object.layer);
    return !layer || !layer->off;
}

Coefficients Scene::coefficients(const Surface& surface) const {
    const Material* material = findMaterial(surface.material);
    const Coefficients base =
        material ? Coefficients{material->bounce, material->friction, material->kick} : Coefficients{};
    return {surface.bounce.value_or(base.bounce), surface.friction.value_or(base.friction),
            surface.kick.value_or(base.kick)};
}

bool operator==(const Scene& a, const Scene& b) {
    bool same = static_cast<const Settings&>(a) == static_cast<const Settings&>(b) && a.nextId() == b.nextId();
    forEachList([&](auto list) { same = same && a.*list == b.*list; });
    return same;
}

Surface surfaceOfPiece(const Wall& wall, std::size_t piece) {
    const auto found = wall.pieces.find(piece);
    if (found == wall.pieces.end() || wall.outline.circle) {
        return wall.surface;
    }
    const Surface& own = found->second;
    if (!own.material.empty()) {
        return own;
    }
    return {wall.surface.material, own.bounce ? own.bounce : wall.surface.bounce,
            own.friction ? own.friction : wall.surface.friction, own.kick ? own.kick : wall.surface.kick};
}

}  // namespace carom
