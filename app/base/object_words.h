#pragma once

#include <QCoreApplication>

#include "core/scene/scene.h"

namespace carom {

/// What a designer would call an object, going by its shape and what it does.
class ObjectWords {
    Q_DECLARE_TR_FUNCTIONS(ObjectWords)

public:
    /// Such as "Flipper", "Bumper" or "Drain". Empty for an unknown id.
    static QString kindOf(const Scene& scene, Id id);
    /// Its own name, or else its kind with its id, its prefab with its number among the copies, a text's words or a
    /// rule's sentence.
    static QString titleOf(const Scene& scene, Id id);
    /// Of one of soundWords, or of a file.
    static QString nameOfSound(const std::string& sound);

private:
    static QString kindOf(const Scene& scene, const Wall& wall);
};

}  // namespace carom
