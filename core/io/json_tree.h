#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <stdexcept>
#include <stop_token>
#include <string>
#include <string_view>
#include <vector>

namespace carom {

/// A fault in a JSON text or in one of its values. The message names the place, but not the file.
class JsonError : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;
};

enum class JsonType : std::uint8_t { Null, Boolean, Number, String, List, Object };

/// All values of a JSON text in one flat list, in file order. Keys keep their order and numbers their spelling.
struct JsonTree {
    struct Entry {
        /// Where the key starts in `letters`. The value's text follows it, up to the next entry's key.
        std::uint32_t keyStart = 0;
        std::uint32_t textStart = 0;
        /// The index after this value and all that it holds.
        std::uint32_t end = 0;
        JsonType type = JsonType::Null;
    };

    /// Ends with an entry that only closes the last text.
    std::vector<Entry> entries;
    std::string letters;
};

/// A view of one value, valid while its tree lives. As a range, it gives what a list or an object holds.
class JsonValue {
public:
    class Iterator {
    public:
        Iterator(const JsonTree& tree, std::uint32_t index) : tree_(&tree), index_(index) {}
        JsonValue operator*() const { return JsonValue(*tree_, index_); }
        void operator++() { index_ = tree_->entries[index_].end; }
        friend bool operator==(Iterator, Iterator) = default;

    private:
        const JsonTree* tree_;
        std::uint32_t index_;
    };

    explicit JsonValue(const JsonTree& tree, std::uint32_t index = 0) : tree_(&tree), index_(index) {}

    JsonType type() const { return entry().type; }
    /// Its key in the object that holds it.
    std::string_view key() const { return letters(entry().keyStart, entry().textStart); }
    /// A string's content, or the spelling of a number, true, false or null.
    std::string_view text() const { return letters(entry().textStart, tree_->entries[index_ + 1].keyStart); }

    Iterator begin() const { return {*tree_, index_ + 1}; }
    Iterator end() const { return {*tree_, entry().end}; }
    /// Counts them one by one.
    std::size_t size() const;
    /// The member with this key in any letter case, unless it is null.
    std::optional<JsonValue> find(std::string_view name) const;

    /// The value as JSON on one line.
    std::string json() const;
    /// A path such as "walls[3].friction". Slow: meant for messages.
    std::string place() const;
    /// Throws a JsonError that names the place.
    [[noreturn]] void refuse(const std::string& reason) const;
    /// The same, with the value in front of `complaint`, which reads like "is not a number".
    [[noreturn]] void refuseValue(const std::string& complaint) const;

private:
    const JsonTree::Entry& entry() const { return tree_->entries[index_]; }
    std::string_view letters(std::uint32_t from, std::uint32_t to) const {
        return {tree_->letters.data() + from, to - from};
    }
    void appendJson(std::string& out) const;

    const JsonTree* tree_;
    std::uint32_t index_;
};

/// Bounds the elements of all lists with one key together, so that parsing stops as soon as there are too many.
struct JsonListLimit {
    std::string_view key;
    /// How many lists and objects enclose such a list.
    std::size_t depth = 0;
    std::size_t most = 0;
};

/// Parses UTF-8 within the limits of size and nesting. It allows comments and trailing commas. Throws JsonError.
/// It also throws once `stop` is set.
JsonTree parseJson(std::string text, std::span<const JsonListLimit> listLimits = {}, const std::stop_token& stop = {});

/// Whether UTF-8 holds a comment outside its strings.
bool hasJsonComment(std::string_view text);

/// Appends `text` in quotes, as valid UTF-8.
void appendJsonString(std::string& out, std::string_view text);

}  // namespace carom
