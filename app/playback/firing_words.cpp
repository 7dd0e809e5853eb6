#include "app/playback/firing_words.h"

#include <QLocale>
#include <QStringList>

#include "app/base/object_words.h"
#include "core/scene/rule_references.h"

namespace carom {
namespace {

/// With all its digits, or 0.1 + 0.2 would seem to equal 0.3.
QString comparedNumber(double value) {
    return QString::number(value + 0.0, 'f', QLocale::FloatingPointShortest);
}

}  // namespace

QString FiringWords::rule(const Ruling& ruling) {
    return ObjectWords::titleOf(*ruling.scene, ruling.rule);
}

QString FiringWords::cause(const Ruling& ruling) {
    const Scene& scene = *ruling.scene;
    const RuleEvent& event = ruling.cause;
    const auto title = [&](Id id) {
        return scene.findObject(id) ? ObjectWords::titleOf(scene, id) : tr("Launched ball %1").arg(id);
    };
    const auto control = [&] {
        const QStringList names{tr("Left"),       tr("Right"),       tr("Launch"),
                                tr("Nudge left"), tr("Nudge right"), tr("Action")};
        return names.value(static_cast<int>(controlNamed(event.word).value_or(Control::Action)));
    };
    switch (event.when) {
        case Rule::When::Start:
            return tr("The game began");
        case Rule::When::Hit:
            return tr("%1 hit %2").arg(title(event.ball), title(event.object));
        case Rule::When::Break:
            return tr("%1 broke %2").arg(title(event.ball), title(event.object));
        case Rule::When::Enter:
            return tr("%1 entered %2").arg(title(event.ball), title(event.object));
        case Rule::When::Leave:
            return tr("%1 left %2").arg(title(event.ball), title(event.object));
        case Rule::When::Cleared:
            return tr("%1 was cleared").arg(title(event.object));
        case Rule::When::Launch:
            return tr("%1 fired %2").arg(title(event.object), title(event.ball));
        case Rule::When::Putt:
            return tr("%1 was putted").arg(title(event.ball));
        case Rule::When::Rest:
            return tr("The balls came to rest");
        case Rule::When::Empty:
            return tr("The last ball left play");
        case Rule::When::Press:
            return tr("The control “%1” went down").arg(control());
        case Rule::When::Release:
            return tr("The control “%1” went up").arg(control());
        case Rule::When::Every:
            return tr("Another %1 s passed").arg(comparedNumber(scene.rules.find(ruling.rule)->seconds));
        case Rule::When::Change:
            return tr("The counter %1 changed").arg(QString::fromStdString(event.word));
    }
    return {};
}

QString FiringWords::obstacle(const Ruling& ruling) {
    if (!ruling.heldBack) {
        return {};
    }
    const HeldBack& held = *ruling.heldBack;
    const Condition& condition = ruling.scene->rules.find(ruling.rule)->conditions.at(held.condition);
    const QString sign = QStringLiteral("=≠<≤>≥").at(static_cast<int>(condition.comparison));
    const QString counter = QString::fromStdString(condition.counter);
    const QString other = QString::fromStdString(condition.other);
    const QString test = counter + ' ' + sign + ' ' + (other.isEmpty() ? comparedNumber(condition.number) : other);
    return other.isEmpty()
               ? tr("held back: %1, but %2 is %3").arg(test, counter, comparedNumber(held.value))
               : tr("held back: %1, but %2 is %3 and %4 is %5")
                     .arg(test, counter, comparedNumber(held.value), other, comparedNumber(held.otherValue));
}

QString FiringWords::lines(const Ruling& ruling) {
    return rule(ruling).simplified() + '\n' + cause(ruling).simplified() +
           (ruling.heldBack ? '\n' + obstacle(ruling).simplified() : QString());
}

QString FiringWords::outcome(Outcome outcome) {
    return QStringList{QString(), tr("Won"), tr("Lost"), tr("Stopped")}.at(static_cast<int>(outcome));
}

QString FiringWords::ending(Outcome outcome, double time) {
    return tr("%1 at %2 s").arg(FiringWords::outcome(outcome), QString::number(time, 'f', 3));
}

}  // namespace carom
