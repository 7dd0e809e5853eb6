#include "tests/race/heats.h"

#include "tests/support/stock_scenes.h"

namespace carom::race {
namespace {

constexpr auto chipmunk = Setting::Engine::Chipmunk;
constexpr auto box2d = Setting::Engine::Box2d;

}  // namespace

std::vector<Heat> heats() {
    std::vector<Heat> all{{"pegs", [] { return test::pegField(10'000); }, {{chipmunk, 8, 10}, {box2d, 1, 10}}},
                          {"shot", [] { return test::pegField(1); }, {{chipmunk, 8}, {box2d}}}};
    for (const int segments : {100, 10'000, 100'000}) {
        all.push_back({"cave-" + std::to_string(segments),
                       [=] { return test::cave(segments, 1000); },
                       {{chipmunk, 3, 10}, {chipmunk, 2, 10}, {box2d, 1, 10}}});
    }
    all.push_back({"gas", [] { return test::gas(5000); }, {{chipmunk, 2, 0, 10}, {chipmunk, 1, 0, 10}, {box2d}}});
    const std::vector<Setting> piles{{box2d, 4, 0, 8, false, 240},
                                     {box2d, 3, 0, 8, false, 180},
                                     {box2d, 4, 0, 6, false, 180},
                                     {box2d, 2, 0, 16, false, 240},
                                     {box2d, 1, 0, 4}};
    all.push_back({"pile", [] { return test::heap(2000); }, piles, 1200});
    all.push_back({"hopper", [] { return test::hopper(1000); }, piles});
    for (const int exponent : {3, 4, 5, 6}) {
        all.push_back({"tunnel-1e" + std::to_string(exponent),
                       [=] { return test::heptagon(std::pow(10, exponent), 2, 1000); },
                       {{chipmunk, 3, 10}, {box2d, 1, 10}}});
    }
    return all;
}

}  // namespace carom::race
