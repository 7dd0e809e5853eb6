#pragma once

#include <cfenv>
#include <limits>
#include <optional>

namespace carom {

/// Keeps subnormal numbers while it lasts. A program that is linked with -ffast-math, or has set its processor up for
/// audio, flushes them to zero, and a settling pile would then end on other bits.
class SubnormalsKept {
public:
    SubnormalsKept() {
        // Changing the environment costs more than a bounce, so it is left alone where it can be.
        const volatile double least = std::numeric_limits<double>::min();
        if (1.5 * least - least == 0) {
            std::fegetenv(&callers_.emplace());
            std::fesetenv(FE_DFL_ENV);
        }
    }
    SubnormalsKept(const SubnormalsKept&) = delete;
    SubnormalsKept& operator=(const SubnormalsKept&) = delete;
    ~SubnormalsKept() {
        if (callers_) {
            std::fesetenv(&*callers_);
        }
    }

private:
    std::optional<std::fenv_t> callers_;
};

}  // namespace carom
