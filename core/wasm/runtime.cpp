// libc++ for WASI cannot unwind. So a throw tells the host why, and traps, and the module is of no use after that.
#include <cstdlib>
#include <cxxabi.h>
#include <exception>
#include <typeinfo>

extern "C" {

[[clang::import_module("host"), clang::import_name("fail")]] void tellHostOfFailure(const char* cause);

void* __cxa_allocate_exception(std::size_t size) noexcept {
    return std::malloc(size);
}

/// All that the core throws has std::exception as its first base.
void __cxa_throw(void* thrown, std::type_info* /*type*/, void* (* /*destroy*/)(void*)) {
    tellHostOfFailure(static_cast<const std::exception*>(thrown)->what());
    __builtin_trap();
}

}  // extern "C"

/// In place of libc++'s own, which would bring in printf and files. It is called where that would have thrown.
void std::__libcpp_verbose_abort(const char* format, ...) {
    tellHostOfFailure(format);
    __builtin_trap();
}
