#pragma once

#include <functional>
#include <variant>

#include <QStringList>

#include "app/base/typed_number.h"
#include "core/scene/scene.h"

namespace carom {

/// A number that comes from the material unless the object has its own.
struct Inherited {
    std::optional<double> own;
    double fromMaterial = 0;

    friend bool operator==(const Inherited&, const Inherited&) = default;
};

/// An optional field without a value. Its row is hidden.
using Unset = std::monostate;
using PropertyValue = std::variant<Unset, double, Vec2, Inherited, bool, std::string>;

/// Describes one row of the property panel.
struct Property {
    /// Number is a double, Vector a Vec2, Override an Inherited, Flag a bool; Text, Material, Decks, Paint, Picture and
    /// Sound are strings.
    /// Choice is a double that indexes `choices`, Object one that is an id or 0, and Range a Vec2 of the low and the
    /// high end.
    enum class Kind {
        Number,
        Vector,
        Override,
        Flag,
        Text,
        Material,
        Choice,
        Range,
        Decks,
        Paint,
        Picture,
        Sound,
        Object
    };

    /// The path to its field in the schema, such as "wall.motion.pivot". Also the object name of the row's editor.
    QString key{};
    Kind kind = Kind::Number;
    QString unit{};
    NumberRange range{};
    bool isOptional = false;
    /// Empty where the object lacks this property. The world's properties ignore the id.
    std::function<std::optional<PropertyValue>(const Scene&, Id)> get{};
    std::function<void(Scene&, Id, const PropertyValue&)> set{};

    QString name{};
    QString help{};
    /// It is a part of the surface, which each piece of a wall may have of its own.
    bool ofSurface = false;
    /// What a slider beside the field covers, for a Number or an Override that has one.
    std::optional<NumberRange> slider{};
    /// Says what a value does, beneath its slider.
    QString (*words)(double) = nullptr;
    /// For a Flag, what a closed fold says when it is off.
    QStringList choices{};
    /// What an empty Override shows, where no number stands in.
    QString emptyText{};
    /// Whether an Object may be this one.
    bool (*admits)(const Scene&, Id) = nullptr;
    /// A row that is rarely used stands in a fold, with the others of its owner that name the same.
    enum class Fold {
        None,
        Shape,
        Game,
        Motion,
        Look,
        LaunchedBall,
        BallLook,
        Level,
        Stage,
        Simulation
    } fold = Fold::None;

    /// "wall", "ball", "zone", "launcher", "art", "group", "material" or "world".
    QString owner() const { return key.section('.', 0, 0); }
    /// Its name with its unit.
    QString label() const { return unit.isEmpty() ? name : QStringLiteral("%1 (%2)").arg(name, unit); }
};

/// Of objects of one kind, leaves out each whose rows would show the same as those of the one before it.
std::vector<Id> withoutLookalikes(const Scene& scene, const std::vector<Id>& ids);
/// The same for the rows of their looks alone.
std::vector<Id> withoutSameLooks(const Scene& scene, const std::vector<Id>& ids);

/// One for each field of the schema that can be edited, as yet without its words.
std::vector<Property> schemaProperties();
/// Those that have a label, in the order shown.
std::vector<Property> propertyTable();
/// The rows of a material's look. Their id is the material's place in the scene's list.
std::vector<Property> materialLookTable();
/// In the order of Staging::Theme.
QStringList themeNames();

}  // namespace carom
