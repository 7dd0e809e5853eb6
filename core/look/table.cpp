#include "core/look/table.h"

#include <bit>
#include <set>

#include "core/geometry/lists.h"
#include "core/look/ball_looks.h"
#include "core/look/floors.h"
#include "core/look/zone_looks.h"
#include "core/scene/bodies.h"
#include "core/scene/named.h"
#include "core/scene/parts.h"

namespace carom::look {
namespace {

using PropNumbers = std::array<double, 3>;

Prop::State showingIf(bool shows, const PropNumbers& numbers = {}) {
    return shows ? Prop::State(numbers) : std::nullopt;
}

class TableLayer {
public:
    TableLayer(const Studio& studio, const std::vector<WallLook>& walls)
        : studio_(studio), scene_(studio.scene), walls_(walls) {
        for (const Rule& rule : scene_.rules) {
            for (const Action& action : rule.actions) {
                if (action.switches() && action.target.word.empty()) {
                    switched_.insert(action.target.isSet() ? action.target.id : rule.of.id);
                }
            }
        }
    }

    std::map<int, Storey> lay(const Box& level) {
        layFloors(level);
        layArt();
        layZones();
        layWalls();
        layFlags();
        layLaunchers();
        return std::move(storeys_);
    }

private:
    static int deckOf(const auto& object) { return std::countr_zero(decksOf(object).bits) % Decks::count; }
    bool isSeen(const Object& object) const { return isShown(scene_, object) && scene_.isSimulated(object); }
    void put(int deck, Prop prop) { storeys_[deck].under.add(scene_, std::move(prop)); }

    /// Whether a rule may disable it, by its own name, a group's, or as whatever was hit.
    bool maySwitch(const auto& object) const {
        bool may = !object.enabled || switched_.contains(object.id) || switched_.contains(0);
        for (const Group* group = scene_.find(object.group); group && !may; group = scene_.find(group->group)) {
            may = switched_.contains(group->id);
        }
        return may;
    }

    bool isLively(const WallLook& look) const {
        return look.wall->motion || look.wall->hits || maySwitch(*look.wall) || look.coat.opacity() < 1;
    }

    /// What shows and moves as a wall does.
    Prop propOf(const WallLook& look, Marks marks) const {
        Prop prop;
        prop.marks = std::move(marks);
        if (isLively(look)) {
            const Id id = look.wall->id;
            prop.state = [id](const Situation& situation) {
                return showingIf(!situation.isBroken(id), {1.0 * situation.hitsTaken(id)});
            };
            prop.follows = look.wall->motion ? id : 0;
            prop.fadesWith = id;
            prop.opacity = look.coat.opacity();
        }
        return prop;
    }

    void layFloors(const Box& level) {
        std::vector<const WallLook*> rooms;
        for (const WallLook& look : walls_) {
            if (look.role == WallLook::Role::Room) {
                rooms.push_back(&look);
            }
        }
        std::ranges::stable_sort(rooms, {},
                                 [](const WallLook* room) { return -length(room->wall->outline.bounds().size()); });
        int ground = Decks::count;
        for (const WallLook& look : walls_) {
            ground = std::min(ground, deckOf(*look.wall));
        }
        const bool hasFloor =
            std::ranges::any_of(rooms, [&](const WallLook* room) { return deckOf(*room->wall) == ground; });
        if (!hasFloor && !level.isEmpty() && scene_.stage.backdrop.empty() && scene_.stage.picture.empty()) {
            Prop panel;
            panel.marks = panelMarks(studio_, level);
            put(0, std::move(panel));
        }
        for (const WallLook* room : rooms) {
            const Wall& wall = *room->wall;
            const bool isGround = deckOf(wall) == ground;
            Marks marks = isGround ? floorMarks(studio_, wall.outline) : glassMarks(wall.outline, room->coat.fill);
            Coat face = room->coat;
            face.fill = {};
            addFace(marks, studio_, face, wall.outline);
            put(deckOf(wall), propOf(*room, std::move(marks)));
        }
    }

    void layArt() {
        std::vector<const Art*> ordered = valuesOf(scene_.art, [](const Art& art) { return &art; });
        // What is drawn without a thought of layers must not vanish under a starter's art, so -1 counts as the last.
        std::ranges::stable_sort(
            ordered, {}, [&](const Art* art) { return static_cast<unsigned>(placeOfName(scene_.layers, art->layer)); });
        for (const Art* art : ordered) {
            // What is out of the simulation never stands.
            const auto isOff = [&](Id id) {
                const Object* object = scene_.findObject(id);
                return !object || !scene_.isSimulated(*object);
            };
            const Id shownWith = art->shownWith.id;
            const Id hiddenWith = isOff(art->hiddenWith.id) ? 0 : art->hiddenWith.id;
            if (!isSeen(*art) || art->look->hidden || (shownWith != 0 && isOff(shownWith))) {
                continue;
            }
            Prop prop;
            prop.marks = artMarks(studio_, *art);
            prop.follows = art->follows.id;
            prop.opacity = art->look->opacity.value_or(1);
            if (shownWith != 0 || hiddenWith != 0 || prop.follows != 0) {
                prop.state = [shownWith, hiddenWith, follows = prop.follows](const Situation& situation) {
                    const auto stands = [&](Id id) { return !situation.isDisabled(id) && !situation.isBroken(id); };
                    return showingIf(!situation.isBroken(follows) && stands(shownWith) &&
                                     (hiddenWith == 0 || !stands(hiddenWith)));
                };
            }
            Storey& storey = storeys_[deckOf(*art)];
            (art->over ? storey.over : storey.under).add(scene_, std::move(prop));
        }
    }

    void layZones() {
        // Fields are ground, and the others lie on it.
        std::vector<const Zone*> ordered = valuesOf(scene_.zones, [](const Zone& zone) { return &zone; });
        std::ranges::stable_sort(ordered, {}, [](const Zone* zone) {
            return std::pair{zone->kind != Zone::Kind::Field, zone->kind == Zone::Kind::Goal};
        });
        for (const Zone* zone : ordered) {
            if (!isSeen(*zone) || zone->look->hidden) {
                continue;
            }
            Prop prop;
            prop.marks = zoneMarks(studio_, *zone, true);
            prop.follows = zone->motion ? zone->id : 0;
            prop.opacity = zone->look->opacity.value_or(1);
            if (maySwitch(*zone)) {
                prop.state = [zone](const Situation& situation) {
                    return showingIf(true, {situation.isDisabled(zone->id) ? 1.0 : 0.0});
                };
                prop.redraw = [&studio = studio_, zone](const PropNumbers& now) {
                    return zoneMarks(studio, *zone, now[0] == 0);
                };
            }
            put(deckOf(*zone), std::move(prop));
        }
    }

    Prop shadowOf(const WallLook& look) const {
        Prop prop = propOf(look, wallShadow(studio_, look));
        const Vec2 offset = ((deckOf(*look.wall) > 0 ? 8 : 2.6) * studio_.unit) * shadowWay;
        if (look.wall->motion) {
            prop.offset = offset;
            return prop;
        }
        for (Mark& mark : prop.marks) {
            Path& path = std::get<Shape>(mark).path;
            path = shifted(std::move(path), offset);
        }
        return prop;
    }

    void layLivelyWall(const WallLook& look) {
        const bool turns = look.wall->motion && turnsOnPivot(*look.wall->motion);
        const auto marksAfter = [&studio = studio_, &look](const PropNumbers& now) {
            Marks marks = wallEdge(studio, look);
            append(marks, wallBody(studio, look, static_cast<int>(now[0])));
            return marks;
        };
        Prop prop = propOf(look, marksAfter({}));
        prop.redraw = marksAfter;
        // A glow is too dear to paint in each frame, and hides a blur.
        prop.staysSharp = turns && !studio_.theme.glows && look.coat.glow.a == 0 && prop.opacity == 1;
        put(deckOf(*look.wall), std::move(prop));
    }

    void layWalls() {
        const auto eachWall = [&](bool lively, const auto& visit) {
            for (const WallLook& look : walls_) {
                if (isLively(look) == lively) {
                    visit(look);
                }
            }
        };
        const auto layShadow = [&](const WallLook& look) { put(deckOf(*look.wall), shadowOf(look)); };
        eachWall(false, layShadow);
        eachWall(false, [&](const WallLook& look) { put(deckOf(*look.wall), propOf(look, wallEdge(studio_, look))); });
        // The walls of rooms come last, and cover the ends of what is fixed to them.
        for (const bool rooms : {false, true}) {
            eachWall(false, [&](const WallLook& look) {
                if ((look.role == WallLook::Role::Room) == rooms) {
                    put(deckOf(*look.wall), propOf(look, wallBody(studio_, look)));
                }
            });
        }
        eachWall(true, layShadow);
        eachWall(true, [&](const WallLook& look) { layLivelyWall(look); });
    }

    void layFlags() {
        for (const Zone& zone : scene_.zones) {
            if (isSeen(zone) && !zone.look->hidden) {
                Prop prop;
                prop.marks = flagMarks(studio_, zone);
                prop.state = [id = zone.id](const Situation& situation) {
                    return showingIf(!situation.isDisabled(id));
                };
                prop.follows = zone.motion ? zone.id : 0;
                prop.opacity = zone.look->opacity.value_or(1);
                put(deckOf(zone), std::move(prop));
            }
        }
    }

    void layLaunchers() {
        for (const Launcher& launcher : scene_.launchers) {
            if (!isSeen(launcher) || launcher.look->hidden) {
                continue;
            }
            Prop prop;
            const LauncherReadiness resting = restingReadiness(launcher);
            prop.marks = launcherMarks(studio_, launcher, {});
            prop.offset = launcher.position;
            prop.fadesWith = launcher.id;
            prop.opacity = launcher.look->opacity.value_or(1);
            prop.state = [resting](const Situation& situation) {
                const LauncherReadiness* found =
                    findSorted(situation.game().readyLaunchers, resting.launcher, &LauncherReadiness::launcher);
                const LauncherReadiness& now = found ? *found : resting;
                return showingIf(true, {now.isLoaded ? 1.0 : 0.0, now.angle, now.charge});
            };
            prop.redraw = [&studio = studio_, &launcher](const PropNumbers& now) {
                return launcherMarks(studio, launcher, {.isLoaded = now[0] != 0, .angle = now[1], .charge = now[2]});
            };
            put(deckOf(launcher), std::move(prop));
        }
    }

    const Studio& studio_;
    const Scene& scene_;
    const std::vector<WallLook>& walls_;
    std::set<Id> switched_;
    std::map<int, Storey> storeys_;
};

}  // namespace

std::map<int, Storey> layTable(const Studio& studio, const std::vector<WallLook>& walls, const Box& level) {
    return TableLayer(studio, walls).lay(level);
}

}  // namespace carom::look
