#pragma once

#include <stdexcept>

namespace carom {

/// A file that cannot be read or written. The message names the file and the cause, and is fit to show to a user.
class FileError : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;
};

}  // namespace carom
