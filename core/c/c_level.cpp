#include <limits>

#include "core/c/handles.h"

using namespace carom::c;
using carom::play::Level;

namespace {

static_assert(static_cast<int>(carom::play::Object::Kind::Launcher) == CAROM_LAUNCHER);

const char* cText(const std::string& text) {
    return text.c_str();
}

carom_object cObject(const carom::play::Object& object) {
    return {object.id,           cText(object.name),   cText(object.layer), cText(object.properties),
            cText(object.color), toC(object.position), object.thickness,    static_cast<std::int32_t>(object.kind)};
}

carom_entry cEntry(const Level::Entry& entry) {
    return {entry.id, cText(entry.name), cText(entry.properties)};
}

template <class T>
const T& orEmpty(const T* found) {
    static const T empty;
    return found ? *found : empty;
}

}  // namespace

carom_status carom_level_parse(const void* bytes, uint32_t size, const char* name, carom_level** level) {
    return answerHandle(level, [&] { return Level::parse(givenBytes(bytes, size), name ? name : "level"); });
}

void carom_level_free(carom_level* level) {
    delete level;
}

carom_status carom_level_info(const carom_level* level, carom_info* info) {
    return answer(info, [&] {
        const Level& own = levelOf(level);
        return carom_info{own.frameRate(), cText(own.title()), cText(own.help()), cText(own.next()),
                          own.par().value_or(0)};
    });
}

carom_status carom_level_warnings(const carom_level* level, const char** warnings, uint32_t capacity, uint32_t* count) {
    const auto list = [&]() -> auto& {
        return levelOf(level).warnings();
    };
    return answerList(warnings, capacity, count, list, cText);
}

carom_status carom_level_counters(const carom_level* level, const char** names, uint32_t capacity, uint32_t* count) {
    const auto list = [&]() -> auto& {
        return given(level, "level").counters;
    };
    return answerList(names, capacity, count, list, cText);
}

carom_status carom_level_objects(const carom_level* level, carom_object* objects, uint32_t capacity, uint32_t* count) {
    const auto list = [&]() -> auto& {
        return levelOf(level).objects();
    };
    return answerList(objects, capacity, count, list, cObject);
}

carom_status carom_level_groups(const carom_level* level, carom_entry* groups, uint32_t capacity, uint32_t* count) {
    const auto list = [&]() -> auto& {
        return levelOf(level).groups();
    };
    return answerList(groups, capacity, count, list, cEntry);
}

carom_status carom_level_rules(const carom_level* level, carom_entry* rules, uint32_t capacity, uint32_t* count) {
    const auto list = [&]() -> auto& {
        return levelOf(level).rules();
    };
    return answerList(rules, capacity, count, list, cEntry);
}

carom_status carom_level_find(const carom_level* level, carom_id id, carom_object* object) {
    return answer(object, [&] { return cObject(orEmpty(levelOf(level).find(id))); });
}

carom_status carom_level_find_named(const carom_level* level, const char* name, carom_object* object) {
    return answer(object, [&] { return cObject(orEmpty(levelOf(level).findNamed(givenText(name, "name")))); });
}

carom_status carom_level_find_group(const carom_level* level, const char* name, carom_entry* group) {
    return answer(group, [&] { return cEntry(orEmpty(levelOf(level).findGroup(givenText(name, "name")))); });
}

carom_status carom_level_find_rule(const carom_level* level, const char* name, carom_entry* rule) {
    return answer(rule, [&] { return cEntry(orEmpty(levelOf(level).findRule(givenText(name, "name")))); });
}

carom_status carom_level_details(const carom_level* level, carom_id id, carom_details* details) {
    return answer(details, [&] {
        const Level::Details own = levelOf(level).details(id);
        const double puttSpeed = own.puttSpeed.value_or(std::numeric_limits<double>::infinity());
        return carom_details{own.group, own.radius, puttSpeed,    own.lowAngle,  own.highAngle,
                             own.decks, own.hits,   own.isSensor, own.isPlunger, own.aims};
    });
}

carom_status carom_level_outline(const carom_level* level, carom_id id, double tolerance, carom_vector* points,
                                 uint32_t capacity, uint32_t* count) {
    const auto list = [&] { return levelOf(level).outline(id, tolerance); };
    return answerList(points, capacity, count, list, toC);
}

carom_status carom_level_contents(const carom_level* level, carom_id group, carom_id* ids, uint32_t capacity,
                                  uint32_t* count) {
    return answerList(ids, capacity, count, [&] { return levelOf(level).contents(group); });
}
