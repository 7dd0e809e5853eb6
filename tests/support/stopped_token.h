#pragma once

#include <stop_token>

namespace carom::test {

inline std::stop_token stoppedToken() {
    // g++ 12 takes a local one for uninitialised.
    static std::stop_source source;
    source.request_stop();
    return source.get_token();
}

}  // namespace carom::test
