#include <algorithm>
#include <cmath>
#include <numbers>

#include "core/look/sounds.h"
#include "core/sim/scramble.h"

namespace carom::look {
namespace {

constexpr double sampleTime = 1.0 / sampleRate;

/// It rises in `attack` seconds, and then falls to 1/e in each `decay`.
struct Envelope {
    double level = 1;
    double decay = 0.02;
    double attack = 0.0006;
    double start = 0;

    double at(double age) const {
        const double rise = std::min(age / attack, 1.0);
        return level * rise * rise * (3 - 2 * rise) * std::exp(-std::max(age - attack, 0.0) / decay);
    }
};

/// A frequency that starts at `from` times its own, and nears that by 1/e in each `time`.
struct Pitch {
    double hertz = 440;
    double from = 1;
    double time = 0.02;

    double at(double age) const { return hertz * (1 + (from - 1) * std::exp(-age / time)); }
};

/// One sound, as a sum of ringing modes and bands of noise.
class Mixdown {
public:
    explicit Mixdown(double seconds) : samples_(static_cast<std::size_t>(seconds * sampleRate)) {}

    Mixdown& mode(const Pitch& pitch, const Envelope& envelope) {
        double phase = 0;
        return add(envelope, [&](double age) {
            phase += 2 * std::numbers::pi * pitch.at(age) * sampleTime;
            return std::sin(phase);
        });
    }

    /// White noise through two state-variable band-pass filters.
    Mixdown& noise(const Pitch& pitch, double quality, const Envelope& envelope) {
        std::array<std::array<double, 2>, 2> filters{};
        return add(envelope, [&](double age) {
            const double gain = std::tan(std::numbers::pi * pitch.at(age) * sampleTime);
            double value = drawnFrom({-1, 1}, scrambled(++draws_)) / std::sqrt(gain / quality);
            for (auto& [band, low] : filters) {
                const double passed = (band + gain * (value - low)) / (1 + gain * (gain + 1 / quality));
                band = 2 * passed - band;
                low += 2 * gain * passed;
                value = passed / quality;
            }
            return value;
        });
    }

    /// A struck bar, tuned as a marimba's is. `semitones` count from the C above middle C.
    Mixdown& note(int semitones, double start, double decay, double level = 1) {
        const double hertz = 523.25 * std::exp2(semitones / 12.0);
        return mode({hertz}, {level, decay, 0.003, start})
            .mode({2 * hertz}, {0.22 * level, 0.6 * decay, 0.003, start})
            .mode({4 * hertz}, {0.12 * level, 0.25 * decay, 0.002, start});
    }

    /// Takes out what is too low to hear, fades the end to nothing, and scales the highest sample to `peak`.
    std::vector<float> finished(double peak) {
        const double fade = 0.25 * static_cast<double>(samples_.size());
        double rumble = 0;
        double highest = 0;
        for (std::size_t i = 0; i < samples_.size(); ++i) {
            rumble += 2 * std::numbers::pi * 40 * sampleTime * (samples_[i] - rumble);
            const double left = std::min(static_cast<double>(samples_.size() - 1 - i) / fade, 1.0);
            samples_[i] = (samples_[i] - rumble) * left * left * (3 - 2 * left);
            highest = std::max(highest, std::abs(samples_[i]));
        }
        std::vector<float> result(samples_.size());
        std::ranges::transform(samples_, result.begin(),
                               [&](double sample) { return static_cast<float>(sample * peak / highest); });
        return result;
    }

private:
    Mixdown& add(const Envelope& envelope, auto wave) {
        const auto first = static_cast<std::size_t>(envelope.start * sampleRate);
        const auto span = static_cast<std::size_t>((envelope.attack + 12 * envelope.decay) * sampleRate);
        for (std::size_t i = first; i < std::min(samples_.size(), first + span); ++i) {
            const double age = static_cast<double>(i - first) * sampleTime;
            samples_[i] += envelope.at(age) * wave(age);
        }
        return *this;
    }

    std::vector<double> samples_;
    std::uint64_t draws_ = 0;
};

/// Even the lowest has modes above 300 Hz, since a phone plays little below that.
std::vector<float> soundOfBlow(std::string_view word) {
    if (word == "tick") {
        return Mixdown(0.05).mode({1850}, {1, 0.006}).mode({4300}, {0.3, 0.003}).finished(0.5);
    }
    if (word == "clack") {
        Mixdown sound(0.07);
        sound.mode({2650}, {1, 0.005}).mode({3720}, {0.6, 0.004}).mode({1180}, {0.5, 0.008});
        return sound.noise({3000}, 0.8, {0.7, 0.002, 0.0003}).finished(0.8);
    }
    if (word == "knock") {
        Mixdown sound(0.13);
        sound.mode({410, 1.1, 0.005}, {1, 0.018}).mode({935}, {0.5, 0.011}).mode({1610}, {0.25, 0.006});
        return sound.noise({1400}, 1, {0.3, 0.003}).finished(0.75);
    }
    if (word == "thud") {
        Mixdown sound(0.2);
        sound.mode({125, 1.8, 0.012}, {1, 0.032, 0.002}).mode({310, 1.3, 0.01}, {0.7, 0.02, 0.002});
        return sound.noise({480}, 1, {0.25, 0.01, 0.002}).finished(0.8);
    }
    if (word == "ping") {
        Mixdown sound(0.36);
        sound.mode({1568}, {1, 0.06}).mode({1574}, {0.3, 0.07}).mode({4328}, {0.22, 0.025});
        return sound.mode({8470}, {0.06, 0.008}).finished(0.42);
    }
    if (word == "bumper") {
        Mixdown sound(0.38);
        sound.mode({196, 2.4, 0.018}, {1, 0.045, 0.001}).noise({1800}, 1, {0.35, 0.005});
        return sound.mode({784}, {0.55, 0.07}).mode({1175}, {0.35, 0.055}).mode({2163}, {0.15, 0.03}).finished(0.8);
    }
    if (word == "crack") {
        Mixdown sound(0.26);
        sound.mode({330, 1.7, 0.01}, {0.7, 0.02}).noise({1500, 2, 0.02}, 0.9, {0.8, 0.014});
        for (const auto& [start, hertz] :
             {std::pair{0.022, 2350.0}, {0.049, 3140.0}, {0.083, 1980.0}, {0.125, 2790.0}}) {
            const Envelope shard{0.5 - 3 * start, 0.011, 0.0006, start};
            sound.mode({hertz}, shard).noise({1.3 * hertz}, 2, shard);
        }
        return sound.finished(0.75);
    }
    if (word == "flip") {
        Mixdown sound(0.14);
        sound.noise({2200}, 1.5, {0.45, 0.004}).mode({150, 1.6, 0.01}, {0.7, 0.02, 0.001, 0.016});
        return sound.mode({560}, {0.8, 0.014, 0.0006, 0.016})
            .noise({950}, 1, {0.5, 0.008, 0.001, 0.016})
            .finished(0.65);
    }
    if (word == "putt") {
        Mixdown sound(0.1);
        sound.mode({760, 1.15, 0.004}, {1, 0.012}).mode({2050}, {0.45, 0.007}).mode({260}, {0.3, 0.012});
        return sound.noise({3200}, 1.2, {0.2, 0.002}).finished(0.75);
    }
    return {};
}

std::vector<float> soundOfMotion(std::string_view word) {
    if (word == "launch") {
        Mixdown sound(0.34);
        sound.mode({140, 1.8, 0.01}, {0.9, 0.025, 0.001}).mode({720, 0.3, 0.07}, {0.55, 0.06, 0.008});
        return sound.noise({2600, 0.25, 0.09}, 2, {0.35, 0.06, 0.03}).finished(0.65);
    }
    if (word == "sink") {
        // A ball that rattles down into a cup, in ever shorter hops.
        Mixdown sound(0.48);
        double level = 1;
        for (const double start : {0.0, 0.105, 0.18, 0.235, 0.275}) {
            sound.mode({520 - 380 * start, 0.8, 0.008}, {level, 0.026, 0.001, start});
            sound.mode({1340 - 600 * start}, {0.35 * level, 0.01, 0.0006, start});
            level *= 0.62;
        }
        return sound.finished(0.7);
    }
    if (word == "splash") {
        Mixdown sound(0.6);
        sound.noise({1300, 2.2, 0.1}, 0.8, {0.55, 0.1, 0.015}).mode({420, 0.4, 0.03}, {0.9, 0.035, 0.003});
        // A bubble's note rises as it nears the surface.
        for (const auto& [start, hertz] : {std::pair{0.09, 980.0}, {0.17, 1420.0}, {0.24, 800.0}, {0.33, 1240.0}}) {
            sound.mode({hertz, 0.6, 0.025}, {0.5 - start, 0.022, 0.003, start});
        }
        return sound.finished(0.65);
    }
    if (word == "whoosh") {
        return Mixdown(0.45).noise({1700, 0.2, 0.16}, 2.2, {1, 0.07, 0.16}).finished(0.5);
    }
    if (word == "drain") {
        Mixdown sound(0.55);
        sound.mode({150, 3.2, 0.14}, {1, 0.13, 0.01}).mode({300, 3.2, 0.14}, {0.35, 0.11, 0.01});
        return sound.mode({450, 3.2, 0.14}, {0.12, 0.09, 0.01}).finished(0.45);
    }
    return {};
}

/// All are in C, so that they agree where they overlap.
std::vector<float> soundOfTune(std::string_view word) {
    if (word == "chime") {
        return Mixdown(0.6).note(7, 0, 0.05, 0.7).note(12, 0.06, 0.12).finished(0.45);
    }
    if (word == "bonus") {
        Mixdown sound(0.8);
        sound.note(4, 0, 0.05, 0.7).note(7, 0.06, 0.05, 0.75).note(12, 0.12, 0.06, 0.85).note(16, 0.18, 0.14);
        return sound.finished(0.55);
    }
    if (word == "win") {
        Mixdown sound(1.7);
        sound.note(-5, 0, 0.09).note(0, 0.11, 0.09).note(4, 0.22, 0.09).note(7, 0.33, 0.12).note(4, 0.52, 0.07, 0.8);
        return sound.note(12, 0.63, 0.28).note(7, 0.64, 0.26, 0.5).note(-12, 0.63, 0.3, 0.6).finished(0.7);
    }
    if (word == "lose") {
        Mixdown sound(1.5);
        sound.note(-5, 0, 0.12).note(-7, 0.2, 0.12).note(-9, 0.4, 0.12);
        return sound.note(-12, 0.62, 0.24).note(-21, 0.62, 0.24, 0.5).finished(0.6);
    }
    return {};
}

}  // namespace

std::vector<float> synthesise(std::string_view word) {
    for (const auto family : {soundOfBlow, soundOfMotion, soundOfTune}) {
        if (std::vector<float> samples = family(word); !samples.empty()) {
            return samples;
        }
    }
    return {};
}

}  // namespace carom::look
