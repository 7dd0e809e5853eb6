#pragma once

#include <set>
#include <tuple>

#include "core/analysis/level_check.h"
#include "core/scene/groups.h"

namespace carom::check {

/// What may happen in some game of a level: the least fixed point of what the rules that may fire can do. It heeds no
/// place, speed or order, so what it rules out is sure, and what it allows is not. It points into the scene.
class Prospects {
public:
    using Reason = Problem::Reason;

    /// Why a rule never fires.
    struct Obstacle {
        Reason reason = Reason::None;
        Id object = 0;
        /// The index of the condition, or else how many other objects fail the rule too.
        std::size_t number = 0;
    };

    Prospects(const Scene& scene, const std::stop_token& stop);

    /// By the rule's place in the scene.
    const std::vector<Obstacle>& obstacles() const { return obstacles_; }
    const std::vector<const Rule*>& liveRules() const { return liveRules_; }

    template <class T>
    bool mayBeOn(const T& object) const {
        return (object.enabled || comeOn_.contains(object.id)) && scene_.isSimulated(object);
    }
    /// On at some times, and off at others.
    template <class T>
    bool isSwitched(const T& object) const {
        return (object.enabled ? goOff_ : comeOn_).contains(object.id);
    }
    bool mayFire(const Launcher& launcher) const;
    /// Where it, or a ball of it, may be. No deck for one that never comes into play.
    Decks decksOf(const Ball& ball) const;
    Decks decksOf(const Launcher& launcher) const;
    bool mayRunEmpty() const { return mayRunEmpty_; }
    bool mayReachAGoal() const { return goalDecks_.meets(ballDecks_); }

    /// Whether test(object) holds for any of `list` that `id` names: itself, all within a group, or for 0 all.
    template <class T, class Test>
    bool anyNamed(const ObjectList<T>& list, Id id, Test test) const {
        const auto passes = [&](const T* object) {
            ++work_;
            return object && test(*object);
        };
        if (id == 0) {
            return std::any_of(list.begin(), list.end(), [&](const T& object) { return passes(&object); });
        }
        return scene_.groups.find(id)
                   ? std::ranges::any_of(contentsOf(id), [&](Id each) { return passes(list.find(each)); })
                   : passes(list.find(id));
    }
    template <class T, class Visit>
    void forEachNamed(const ObjectList<T>& list, Id id, Visit visit) const {
        anyNamed(list, id, [&](const T& object) {
            visit(object);
            return false;
        });
    }
    /// Calls visit(ball) and visit(launcher).
    template <class Visit>
    void forEachSource(Id id, Visit visit) const {
        forEachNamed(scene_.balls, id, visit);
        forEachNamed(scene_.launchers, id, visit);
    }
    /// What names the balls that an action may be on, for forEachSource.
    Id ballsOf(const Rule& rule, const Action& action) const;
    /// So many objects have been looked at that the rest had better be taken on trust.
    bool isWornOut() const;

private:
    /// A counter starts at one of the points or is set to it, and may be added to from there.
    struct Values {
        std::set<double> points{};
        bool rises = false;
        bool falls = false;

        double low() const { return falls ? -infinity : *points.begin(); }
        double high() const { return rises ? infinity : *points.rbegin(); }
        bool has(double value) const;
        void add(double step);
    };

    const std::vector<Id>& contentsOf(Id group) const;
    Decks decksFrom(Id source, int deck) const;
    void takeStock();
    void takeCounters();
    void carryOut(const Rule& rule, const Action& action);
    void carryOutSwitch(const Rule& rule, const Action& action);

    Obstacle obstacleTo(const Rule& rule) const;
    Obstacle obstacleToEvent(const Rule& rule) const;
    Obstacle obstacleAmongObjects(const Rule& rule, Decks balls) const;
    Obstacle obstacleToClearing(Id group) const;
    template <class T>
    Reason reasonAgainst(const T& object, Decks balls) const;
    bool mayLeave(Id source, Decks decks) const;
    bool mayHold(std::span<const Condition> conditions) const;

    const Scene& scene_;
    std::optional<GroupTree> groups_;
    mutable std::map<Id, std::vector<Id>> contents_;
    mutable std::size_t work_ = 0;
    std::vector<Obstacle> obstacles_;
    std::vector<const Rule*> liveRules_;

    /// Each action is followed up once for its target, which may be a large group.
    std::set<std::tuple<Action::Kind, Id, double>> done_;
    /// What rules may do. In the last three, the id 0 stands for every ball.
    std::map<std::string, Values, std::less<>> counters_;
    std::set<Id> comeOn_;
    std::set<Id> goOff_;
    std::set<Id> launched_;
    std::set<Id> removed_;
    std::set<Id> locked_;
    std::map<Id, std::uint32_t> visited_;

    /// What follows from that.
    Decks ballDecks_{0};
    Decks goalDecks_{0};
    Decks exitDecks_{0};
    bool mayRunEmpty_ = false;
};

/// The actions that run: all up to an immediate win or lose, but for those that would come after it.
std::vector<const Action*> actionsThatRun(const Rule& rule);
bool endsGame(const Action& action);

const Ball& patternOf(Ball&&) = delete;
inline const Ball& patternOf(const Ball& ball) {
    return ball;
}

inline const Ball& patternOf(const Launcher& launcher) {
    return launcher.ball;
}

}  // namespace carom::check
