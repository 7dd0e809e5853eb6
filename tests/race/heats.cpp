#include "tests/race/heats.h"

#include "tests/support/stock_scenes.h"

namespace carom::race {
namespace {

constexpr auto chipmunk = Setting::Engine::Chipmunk;
constexpr auto box2d = Setting::Engine::Box2d;

}  // namespace

std::vector<Heat> heats() {
    const std::vector<Setting> pegs{{chipmunk, 8, 10}, {box2d, 1, 10}};
    std::vector<Heat> all{{"pegs", [] { return test::pegField(10'000); }, pegs},
                          {"shot", [] { return test::pegField(1); }, {{chipmunk, 8}, {box2d}}}};
    for (const int segments : {100, 10'000, 100'000}) {
        all.push_back({"cave-" + std::to_string(segments),
                       [=] { return test::cave(segments, 1000); },
                       {{chipmunk, 3, 10, 10}, {chipmunk, 2, 10, 10}, {box2d, 1, 10, 8}}});
    }
    all.push_back({"gas", [] { return test::gas(5000); }, {{chipmunk, 3}, {chipmunk, 2}, {chipmunk, 1}, {box2d}}});
    all.push_back({"pile",
                   [] { return test::heap(2000); },
                   {{chipmunk, 3, 0, 10, true}, {chipmunk, 2, 0, 10, true}, {box2d, 1, 0, 8}},
                   1200});
    for (const int exponent : {3, 4, 5, 6}) {
        all.push_back({"tunnel-1e" + std::to_string(exponent),
                       [=] { return test::heptagon(std::pow(10, exponent), 2, 1000); },
                       {{chipmunk, 3, 10}, {box2d, 1, 10}}});
    }
    return all;
}

}  // namespace carom::race
