#pragma once

#include <algorithm>
#include <functional>
#include <memory>
#include <string_view>

#include <carom/carom.h>

/// What each call of the C interface is made of.
namespace carom::c {

/// Turns what `work` throws into a status and the last error. Nothing else in the C interface catches.
carom_status catching(const std::function<void()>& work);

carom_status guarded(const auto& work) {
    // Of a reference, std::function allocates nothing, and so cannot throw.
    return catching(std::cref(work));
}

/// Throws std::invalid_argument.
[[noreturn]] void refuseNull(const char* name);

template <class T>
T& given(T* pointer, const char* name) {
    if (!pointer) {
        refuseNull(name);
    }
    return *pointer;
}

inline const char* givenText(const char* text, const char* name) {
    return &given(text, name);
}

inline std::string_view givenBytes(const void* bytes, std::uint32_t size) {
    return {givenText(static_cast<const char*>(bytes), "bytes"), size};
}

/// Guards a call with one result.
template <class T>
carom_status answer(T* result, const auto& work) {
    return guarded([&] {
        T& place = given(result, "the pointer for the result");
        place = work();
    });
}

/// The same where the caller may do without the result.
template <class T>
carom_status answerIfAsked(T* result, const auto& work) {
    T unasked{};
    return answer(result ? result : &unasked, work);
}

/// Guards a call that makes a handle out of what `work` returns.
template <class Handle>
carom_status answerHandle(Handle** handle, const auto& work) {
    if (handle) {
        *handle = nullptr;
    }
    return answer(handle, [&] { return std::make_unique<Handle>(work()).release(); });
}

/// Throws for a list too long to count.
std::uint32_t countOf(std::size_t size);

/// Guards a call that fills the caller's array from the list that `work` returns.
template <class T, class Convert = std::identity>
carom_status answerList(T* items, std::uint32_t capacity, std::uint32_t* count, const auto& work,
                        Convert convert = {}) {
    return answer(count, [&] {
        if (capacity > 0 && !items) {
            refuseNull("the array");
        }
        const auto& list = work();
        const std::uint32_t length = countOf(list.size());
        std::transform(list.begin(), list.begin() + std::min(length, capacity), items, convert);
        return length;
    });
}

}  // namespace carom::c
