#include "core/geometry/lists.h"
#include "core/geometry/outline.h"
#include "core/io/whole_file.h"
#include "core/play/level_contents.h"
#include "core/scene/rule_references.h"

namespace carom::play {
namespace {

std::string colorOf(const Scene& scene, const Surface& surface) {
    const Material* material = scene.findMaterial(surface.material);
    return material ? material->color : "";
}

Object described(const Scene& scene, const Wall& wall) {
    return {.kind = Object::Kind::Wall, .color = colorOf(scene, wall.surface), .thickness = wall.thickness};
}

Object described(const Scene& scene, const carom::Ball& ball) {
    return {.kind = Object::Kind::Ball, .color = colorOf(scene, ball.surface), .position = vectorOf(ball.position)};
}

Object described(const Scene&, const Zone& zone) {
    const Object::Kind other = zone.kind == Zone::Kind::Drain ? Object::Kind::Drain : Object::Kind::Field;
    return {.kind = zone.kind == Zone::Kind::Goal ? Object::Kind::Goal : other};
}

Object described(const Scene& scene, const Launcher& launcher) {
    return {.kind = Object::Kind::Launcher,
            .color = colorOf(scene, launcher.ball.surface),
            .position = vectorOf(launcher.position)};
}

Level::Details detailsOf(const Wall& wall) {
    return {.decks = wall.decks.bits, .hits = wall.hits.value_or(0)};
}

Level::Details detailsOf(const carom::Ball& ball) {
    return {.decks = Decks::only(ball.deck).bits, .radius = ball.radius, .puttSpeed = ball.puttSpeed};
}

Level::Details detailsOf(const Zone& zone) {
    return {.decks = zone.decks.bits, .isSensor = zone.kind == Zone::Kind::Sensor};
}

Level::Details detailsOf(const Art& art) {
    return {.decks = art.decks.bits};
}

Level::Details detailsOf(const Launcher& launcher) {
    Level::Details details = detailsOf(launcher.ball);
    details.isPlunger = launcher.trigger == Launcher::Trigger::Plunger;
    details.aims = launcher.aim;
    details.lowAngle = launcher.angle.low;
    details.highAngle = launcher.angle.high;
    return details;
}

std::vector<Level::Entry> entriesOf(const auto& list) {
    std::vector<Level::Entry> entries = valuesOf(list, [](const carom::Object& each) {
        return Level::Entry{each.id, each.name, each.properties};
    });
    std::ranges::sort(entries, {}, &Level::Entry::id);
    return entries;
}

template <class Named>
const Named* firstNamed(const std::vector<Named>& list, std::string_view name) {
    const auto found = std::ranges::find(list, name, &Named::name);
    return found != list.end() ? &*found : nullptr;
}

}  // namespace

std::vector<Vector> outlineIn(const Scene& scene, Id id, double tolerance) {
    if (!(tolerance > 0)) {
        throw std::invalid_argument("an outline's tolerance must be above 0");
    }
    Outline shape;
    if (const Wall* wall = scene.walls.find(id)) {
        shape = wall->outline;
    } else if (const Zone* zone = scene.zones.find(id)) {
        shape = zone->outline;
        shape.closed = true;
    }
    return valuesOf(flattened(shape, tolerance), vectorOf);
}

Level::Contents::Contents(std::string_view bytes, LoadedScene loaded)
    : source(bytes),
      scene(std::move(loaded.scene)),
      warnings(std::move(loaded.warnings)),
      groups(entriesOf(scene.groups)),
      rules(entriesOf(scene.rules)),
      tree(scene) {
    const auto add = [&](const auto& list) {
        for (const auto& placed : list) {
            if (scene.isSimulated(placed)) {
                Object& object = objects.emplace_back(described(scene, placed));
                object.id = placed.id;
                object.name = placed.name;
                object.layer = placed.layer;
                object.properties = placed.properties;
            }
        }
    };
    // Art takes no part in a run.
    add(scene.walls);
    add(scene.balls);
    add(scene.zones);
    add(scene.launchers);
    std::ranges::sort(objects, {}, &Object::id);
}

Level::Level(std::shared_ptr<const Contents> contents) : contents_(std::move(contents)) {}

Level Level::load(const std::filesystem::path& path) {
    return parse(readWholeFile(path), path.string());
}

Level Level::parse(std::string_view bytes, const std::string& name) {
    return Level(std::make_shared<const Contents>(bytes, parseScene(bytes, name)));
}

const std::vector<std::string>& Level::warnings() const {
    return contents_->warnings;
}

double Level::frameRate() const {
    return contents_->scene.world.frameRate;
}

const std::string& Level::title() const {
    return contents_->scene.game.title;
}

const std::string& Level::help() const {
    return contents_->scene.game.help;
}

std::optional<int> Level::par() const {
    return contents_->scene.game.par;
}

const std::string& Level::next() const {
    return contents_->scene.game.next;
}

std::vector<std::string> Level::counters() const {
    return counterNames(contents_->scene);
}

const std::vector<Object>& Level::objects() const {
    return contents_->objects;
}

const Object* Level::find(Id id) const {
    return findSorted(objects(), id, &Object::id);
}

const Object* Level::findNamed(std::string_view name) const {
    return firstNamed(objects(), name);
}

std::vector<Vector> Level::outline(Id id, double tolerance) const {
    return outlineIn(contents_->scene, id, tolerance);
}

Level::Details Level::details(Id id) const {
    Details found;
    forEachObject(contents_->scene, {&id, 1}, [&](auto, const auto& object) { found = detailsOf(object); });
    found.group = groupOf(contents_->scene, id);
    return found;
}

const std::vector<Level::Entry>& Level::groups() const {
    return contents_->groups;
}

const std::vector<Level::Entry>& Level::rules() const {
    return contents_->rules;
}

const Level::Entry* Level::findGroup(std::string_view name) const {
    return firstNamed(groups(), name);
}

const Level::Entry* Level::findRule(std::string_view name) const {
    return firstNamed(rules(), name);
}

std::vector<Id> Level::contents(Id group) const {
    const Scene& scene = contents_->scene;
    std::vector<Id> ids = contents_->tree.contentsOf(group);
    std::erase_if(ids, [&](Id id) { return !find(id) && !scene.groups.find(id) && !scene.rules.find(id); });
    std::ranges::sort(ids);
    return ids;
}

}  // namespace carom::play
