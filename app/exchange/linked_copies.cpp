#include "app/exchange/linked_copies.h"

#include <algorithm>
#include <numeric>

#include <QCryptographicHash>

#include "app/exchange/likeness.h"
#include "app/exchange/redrawing.h"
#include "core/scene/parts.h"
#include "core/scene/prefabs.h"
#include "core/scene/transform.h"

namespace carom {
namespace {

/// Of two stretched outlines, whose pieces are compared each with each.
constexpr std::size_t mostStretchedPairs = 100'000;
/// A changed copy is compared with this many others that differ among themselves.
constexpr std::size_t mostVariants = 8;
/// In degrees. An aim line is short, so its rounded ends tell no more.
constexpr double aimSlack = 0.1;

bool turnsAlike(const Affine& a, const Affine& b) {
    return distance(a.xAxis, b.xAxis) + distance(a.yAxis, b.yAxis) <= 1e-3 * a.meanScale();
}

/// Whether `drawn` is `exact` after an editor's rounding. Each program fits its own arcs to stretched ones.
bool isRoundingOf(const Outline& exact, const Outline& drawn, bool isStretched) {
    const double slack = 2 * roundingOf(drawn);
    if (exact.circle && drawn.circle) {
        return distance(exact.circle->center, drawn.circle->center) <= slack &&
               std::abs(exact.circle->radius - drawn.circle->radius) <= slack;
    }
    const auto isNear = [slack](const Node& a, const Node& b) {
        return distance(a.point, b.point) <= slack && std::abs(a.bulge - b.bulge) <= 1e-3 * (1 + std::abs(a.bulge));
    };
    if (exact.closed == drawn.closed && std::ranges::equal(exact.nodes, drawn.nodes, isNear)) {
        return true;
    }
    const double fitting = slack + 0.15 + 1e-3 * drawn.bounds().longerSide();
    return isStretched && exact.pieceCount() * drawn.pieceCount() <= mostStretchedPairs &&
           liesAlong(exact, drawn, fitting) && liesAlong(drawn, exact, fitting);
}

AnyObject movedBy(AnyObject object, const Affine& move) {
    transformAny(object, move);
    return object;
}

bool aimsAlike(const Launcher& launcher, const AnyObject& other) {
    const auto middle = [](const Launcher& it) { return std::midpoint(it.angle.low, it.angle.high); };
    return std::abs(std::remainder(middle(launcher) - middle(std::get<Launcher>(other)), 360)) <= aimSlack;
}

/// The object as it is now, but back where it was exported. Nothing unless `move` is what took it from there.
std::optional<AnyObject> beforeMove(const AnyObject& now, const Trace& trace, const Affine& move) {
    AnyObject before = *trace.exported;
    commonOf(before) = commonOf(now);
    if (auto* art = std::get_if<Art>(&before)) {
        const Art& relinked = std::get<Art>(now);
        art->follows = relinked.follows;
        art->shownWith = relinked.shownWith;
        art->hiddenWith = relinked.hiddenWith;
    }
    AnyObject image = movedBy(before, move);
    if (auto* wall = std::get_if<Wall>(&image)) {
        // A straight line does not tell whether it was mirrored.
        if (wall->oneWay && !wall->outline.circle && move.determinant() * trace.edit.determinant() < 0) {
            runBackwards(*wall);
        }
        const Wall& drawn = std::get<Wall>(now);
        Wall& old = std::get<Wall>(before);
        if (drawn.outline.nodes.size() == old.outline.nodes.size()) {
            old.pieces =
                std::get<Wall>(movedBy(now, Affine::scaling({trace.edit.determinant() < 0 ? -1.0 : 1, 1}))).pieces;
        } else if (drawn.pieces != wall->pieces) {
            return std::nullopt;
        }
    } else if (const auto* launcher = std::get_if<Launcher>(&now);
               launcher && !aimsAlike(*launcher, image) && !aimsAlike(*launcher, movedBy(before, trace.edit))) {
        return std::nullopt;
    }
    const bool follows = std::visit([](const auto& kind) { return isWithinLimits(kind); }, image) &&
                         isRoundingOf(outlineOfAny(image), outlineOfAny(now), !move.keepsShapes());
    return follows ? std::optional(std::move(before)) : std::nullopt;
}

void replaceObject(Scene& scene, AnyObject object) {
    std::visit([&]<class T>(T& kind) { (scene.*Scene::listOf<T>()).edit(kind.id) = std::move(kind); }, object);
}

class CopySettler {
public:
    CopySettler(Imported& imported, const std::map<Id, Trace>& traces, const ObjectList<Rule>& unmovedRules,
                const std::stop_token& stop)
        : imported_(imported), scene_(imported.scene), unmoved_(scene_), tree_(scene_), traces_(traces), stop_(stop) {
        unmoved_.rules = unmovedRules;
    }

    void settle(const std::vector<DrawnGroup>& groups) {
        std::map<std::string, std::vector<const DrawnGroup*>> copiesOf;
        for (const DrawnGroup& drawn : groups) {
            if (drawn.group.isCopy()) {
                throwIfStopped(stop_);
                place(drawn);
                copiesOf[drawn.group.prefab].push_back(&drawn);
            }
        }
        // To unlink a copy changes the copies around it, so the prefabs with the fewest levels of groups go first.
        std::map<Id, std::size_t> heights;
        for (auto drawn = groups.rbegin(); drawn != groups.rend(); ++drawn) {
            heights[drawn->group.group] = std::max(heights[drawn->group.group], heights[drawn->group.id] + 1);
        }
        std::multimap<std::size_t, const std::vector<const DrawnGroup*>*> byHeight;
        for (const auto& [prefab, copies] : copiesOf) {
            byHeight.emplace(heights[copies.front()->group.id], &copies);
        }
        for (const auto& [height, copies] : byHeight) {
            unlinkOddOnes(*copies);
        }
    }

private:
    struct Member {
        AnyObject now;
        const Trace* trace = nullptr;
    };

    void place(const DrawnGroup& drawn) {
        const Id id = drawn.group.id;
        const auto outer = moves_.find(id);
        const Affine move = outer != moves_.end() ? outer->second : followMembers(id, drawn.toScene);
        if (move == Affine()) {
            return;
        }
        Group& copy = scene_.groups.edit(id);
        transform(copy, move);
        if (!isWithinLimits(copy) || !std::isnormal(copy.placement.determinant())) {
            unlink(id,
                   translate("Files", "its place or its scale is beyond the limits, so it is no longer a linked copy"));
        }
    }

    /// Returns the move that they all have made, or else `toScene`.
    Affine followMembers(Id copy, const Affine& toScene) {
        std::vector<Id> contents = tree_.contentsOf(copy);
        std::vector<Member> members;
        forEachObject(scene_, contents, [&](auto, const auto& object) {
            const auto trace = traces_.find(object.id);
            members.push_back({object, trace == traces_.end() || !trace->second.exported ? nullptr : &trace->second});
        });
        if (members.empty() || !std::ranges::all_of(members, &Member::trace)) {
            return toScene;
        }
        contents.push_back(copy);
        for (const Affine& move : guessMoves(members, toScene)) {
            if (follow(members, move, turnsAlike(move, toScene))) {
                for (const Id id : contents) {
                    moves_[id] = move;
                    moveRule(id, move);
                }
                return move;
            }
        }
        return toScene;
    }

    void moveRule(Id id, const Affine& move) {
        if (const Rule* rule = scene_.rules.find(id);
            rule && rule->actions.size() == unmoved_.rules.find(id)->actions.size()) {
            Rule image = *unmoved_.rules.find(id);
            if (move != Affine()) {
                transform(image, move);
            }
            scene_.rules.edit(id).actions = std::move(image.actions);
        }
    }

    static std::vector<Affine> guessMoves(const std::vector<Member>& members, const Affine& toScene) {
        Outline before;
        Outline after;
        std::pair<std::size_t, Affine> richest{0, members.front().trace->edit};
        for (const Member& member : members) {
            const Outline outline = outlineOfAny(*member.trace->exported);
            const std::vector<Node> nodes =
                outline.circle ? std::vector<Node>{{outline.circle->center}} : outline.nodes;
            for (const Node& node : nodes) {
                before.nodes.push_back({node.point});
                after.nodes.push_back({member.trace->edit.map(node.point)});
            }
            richest = nodes.size() > richest.first ? std::pair(nodes.size(), member.trace->edit) : richest;
        }
        if (std::ranges::all_of(members, [&](const Member& member) { return member.trace->edit == toScene; })) {
            return {toScene};
        }
        return {toScene, richest.second, likenessOf(before, after).affine};
    }

    /// Makes the move exactly, if all members have made it. Where it turns nothing, a member must not have turned on
    /// the spot either, though a circle would not show it.
    bool follow(const std::vector<Member>& members, const Affine& move, bool turnsNothing) {
        std::vector<AnyObject> unmoved;
        for (const Member& member : members) {
            throwIfStopped(stop_);
            std::optional<AnyObject> before = beforeMove(member.now, *member.trace, move);
            if (!before || (turnsNothing && !turnsAlike(move, member.trace->edit))) {
                return false;
            }
            unmoved.push_back(std::move(*before));
        }
        for (AnyObject& object : unmoved) {
            replaceObject(scene_, movedBy(object, move));
            replaceObject(unmoved_, std::move(object));
        }
        return true;
    }

    /// holdTheSame walks a whole scene, so it is given one of just the copy.
    Scene alone(Id copy) const {
        std::vector<Id> ids = tree_.contentsOf(copy);
        ids.push_back(copy);
        Scene part;
        forEachList([&]<class T>(ObjectList<T> Scene::*list) {
            std::vector<std::shared_ptr<const T>> own;
            for (const Id id : ids) {
                if (const std::size_t position = (scene_.*list).positionOf(id); position < (scene_.*list).size()) {
                    own.push_back((scene_.*list).shared()[position]);
                }
            }
            part.*list = ObjectList<T>(std::move(own));
        });
        return part;
    }

    /// The untouched copies stay linked, with those that hold the same. Without any, the most that are alike do.
    void unlinkOddOnes(const std::vector<const DrawnGroup*>& copies) {
        const DrawnGroup* model = nullptr;
        std::vector<Id> changed;
        for (const DrawnGroup* copy : copies) {
            const Id id = copy->group.id;
            if (!scene_.groups.find(id)->isCopy()) {
                continue;
            }
            // One from another export may be of another prefab of that name.
            if (moves_.contains(id) && (!model || model->prefabDigest == copy->prefabDigest) &&
                digestOf(unmoved_, tree_, id) == copy->digest) {
                model = model && scene_.groups.find(model->group.id)->placement.keepsShapes() ? model : copy;
            } else {
                changed.push_back(id);
            }
        }
        const std::set<Id> linked = mostAlike(changed, model ? model->group.id : 0);
        for (const Id id : changed) {
            if (!linked.contains(id)) {
                unlink(id,
                       translate("Files",
                                 "it no longer holds the same as the other copies of its prefab, so it is unlinked"));
            }
        }
    }

    /// Those that are like `model`, unless that is 0.
    std::set<Id> mostAlike(const std::vector<Id>& copies, Id model) const {
        struct Variant {
            Id first = 0;
            Scene scene{};
            std::set<Id> copies{};
        };
        std::vector<Variant> variants;
        if (model != 0 && !copies.empty()) {
            variants.push_back({model, alone(model)});
        }
        for (const Id id : copies) {
            throwIfStopped(stop_);
            const Scene own = alone(id);
            const std::size_t size = idCountOf(own);
            const auto like = std::ranges::find_if(variants, [&](const Variant& other) {
                return idCountOf(other.scene) == size && (holdTheSame(other.scene, other.first, own, id) ||
                                                          holdTheSame(own, id, other.scene, other.first));
            });
            if (like != variants.end()) {
                like->copies.insert(id);
            } else if (model == 0 && variants.size() < mostVariants) {
                variants.push_back({id, own, {id}});
            }
        }
        const auto most = std::ranges::max_element(variants, {}, [](const Variant& it) { return it.copies.size(); });
        return most == variants.end() ? std::set<Id>() : most->copies;
    }

    static std::size_t idCountOf(const Scene& scene) {
        std::size_t count = 0;
        forEachList([&](auto list) { count += (scene.*list).size(); });
        return count;
    }

    void unlink(Id copy, Message why) {
        imported_.skip(describe(*scene_.groups.find(copy)), why);
        unlinkCopy(scene_, copy);
    }

    Imported& imported_;
    Scene& scene_;
    /// With the copies of `moves_` back where they were exported.
    Scene unmoved_;
    GroupTree tree_;
    const std::map<Id, Trace>& traces_;
    const std::stop_token& stop_;
    /// Of the copies that have moved as a whole or not at all, and of all within them.
    std::map<Id, Affine> moves_;
};

}  // namespace

std::string digestOf(const Scene& scene, const GroupTree& tree, Id copy) {
    QCryptographicHash hash(QCryptographicHash::Sha1);
    const auto add = [&hash](const std::string& text) { hash.addData(QByteArray::fromStdString(text + '\n')); };
    const auto forgetId = [](Subject& subject) { subject.id = subject.id == 0 ? 0 : 1; };
    add(scene.groups.find(copy)->prefab);
    for (const Id id : tree.contentsOf(copy)) {
        if (const Group* inner = scene.groups.find(id)) {
            add(inner->name + '\n' + inner->prefab + '\n' + std::to_string(tree.membersOf(id).size()));
        }
        if (const Rule* member = scene.rules.find(id)) {
            Rule rule = *member;
            static_cast<Object&>(rule) = {.name = member->name};
            forEachSubject(rule, forgetId);
            add(io::writeRule(rule));
        }
        forEachObject(scene, {&id, 1}, [&](auto, const auto& member) {
            AnyObject object = member;
            commonOf(object) = {.name = member.name};
            if (auto* art = std::get_if<Art>(&object)) {
                forEachSubject(*art, forgetId);
            }
            add(carriedKeys(object) + outlineText(outlineOfAny(object)));
        });
    }
    constexpr int digestBytes = 6;
    return hash.result().left(digestBytes).toHex().toStdString();
}

void settleCopies(Imported& imported, const std::vector<DrawnGroup>& groups, const std::map<Id, Trace>& traces,
                  const ObjectList<Rule>& unmovedRules, const std::stop_token& stop) {
    CopySettler(imported, traces, unmovedRules, stop).settle(groups);
}

}  // namespace carom
