#pragma once

#include <functional>
#include <vector>

#include <QStringList>

#include "app/canvas/diagram.h"
#include "core/scene/objects.h"

namespace carom {

/// A step's numbers as lines of formulas, in rich text and in the figure's colours.
class LessonSheet {
public:
    explicit LessonSheet(const Theme& theme);

    static QString vector(Vec2 value);
    /// In brackets if it is negative.
    static QString factor(double value);
    static QString inked(const QColor& color, const QString& text);

    QString in(const QString& text) const { return inked(colors.incoming, text); }
    QString wall(const QString& text) const { return inked(colors.wall, text); }
    QString out(const QString& text) const { return inked(colors.outgoing, text); }

    /// "name = formula = value", with the value in bold. The formula may be empty.
    void equation(const QString& name, const QString& formula, const QString& value);
    /// The same, with the formula's values put in on a line of their own.
    void equation(const QString& name, const QString& formula, const QString& filledIn, const QString& value);
    /// A name with its values in columns.
    void row(const QString& name, const QStringList& values, bool bold = false);
    QString html(int rowGap) const;

    const ConstructionColors colors;

private:
    QString rows_;
};

/// One page of the lesson: a figure with points to drag, its numbers and its words. It knows no widget.
class LessonStep {
public:
    /// y runs down, as in a level.
    static constexpr Box stage{{0, 0}, {16, 12}};

    /// A number that a slider sets.
    struct Dial {
        QString name;
        double* value = nullptr;
        double low = 0;
        double high = 1;
        int decimals = 2;
    };
    struct Button {
        QString name;
        QString text;
        std::function<void()> press;
    };

    LessonStep() = default;
    Q_DISABLE_COPY_MOVE(LessonStep)
    virtual ~LessonStep() = default;

    virtual QString text() const = 0;
    /// What is happening now, in a sentence or two.
    virtual QString remark() const = 0;
    virtual void write(LessonSheet& sheet) const = 0;
    virtual void draw(Diagram& diagram) const = 0;

    /// The part of the stage that is shown, and that holds the points.
    virtual Box area() const { return stage; }
    virtual std::vector<Vec2> points() const = 0;
    virtual void movePoint(std::size_t index, Vec2 to) = 0;
    virtual std::vector<Dial> dials() { return {}; }
    virtual void dialTurned() {}
    virtual std::vector<Button> buttons() { return {}; }

    virtual bool isAnimated() const { return false; }
    virtual void advance(double /*seconds*/) {}

    bool paused = false;

protected:
    static Wall wallThrough(const std::vector<Vec2>& corners);
    static Ball ballAt(Vec2 position, Vec2 velocity, double radius = 0);
};

}  // namespace carom
