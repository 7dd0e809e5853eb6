#pragma once

#include <memory>

namespace carom {

/// A value that few of its owners change, so it takes no more room than a pointer until one does. It reads like an
/// optional that is set while it differs from a new T, and it may always be read.
template <class T>
class Sparse {
public:
    Sparse() = default;
    Sparse(T value) : value_(std::make_unique<T>(std::move(value))) {}
    Sparse(const Sparse& other) : value_(other.value_ ? std::make_unique<T>(*other.value_) : nullptr) {}
    Sparse(Sparse&&) noexcept = default;
    Sparse& operator=(const Sparse& other) {
        if (this != &other) {
            *this = Sparse(other);
        }
        return *this;
    }
    Sparse& operator=(Sparse&&) noexcept = default;
    ~Sparse() = default;

    static const T& blank() {
        static const T value{};
        return value;
    }

    explicit operator bool() const { return value_ && *value_ != blank(); }
    const T& operator*() const { return value_ ? *value_ : blank(); }
    const T* operator->() const { return &**this; }
    T& operator*() { return value_ ? *value_ : emplace(); }
    T* operator->() { return &**this; }
    T& emplace() { return *(value_ = std::make_unique<T>()); }
    void reset() { value_.reset(); }

    friend bool operator==(const Sparse& a, const Sparse& b) { return a.value_ == b.value_ || *a == *b; }

private:
    std::unique_ptr<T> value_;
};

}  // namespace carom
