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

    /// A result as it is written. It follows = if the numbers on show give just this, and otherwise ≈.
    struct Result {
        QString text;
        bool isExact = true;
    };

    /// For what is multiplied further: unit vectors and the share t.
    static constexpr int fine = 4;

    /// The value that a reader sees.
    static double rounded(double value, int decimals = 2);
    static Vec2 rounded(Vec2 value, int decimals = 2);
    /// Without zeros at the end, beyond the second decimal.
    static QString number(double value, int decimals = 2);
    static QString vector(Vec2 value, int decimals = 2);
    /// In brackets if it is negative.
    static QString factor(const QString& digits);
    /// `byHand` is what a reader gets from the numbers on show.
    static Result result(double value, double byHand, int decimals = 2);
    static Result result(Vec2 value, Vec2 byHand, int decimals = 2);
    static QString inked(const QColor& color, const QString& text);

    QString in(const QString& text) const { return inked(colors.incoming, text); }
    QString wall(const QString& text) const { return inked(colors.wall, text); }
    QString out(const QString& text) const { return inked(colors.outgoing, text); }
    Result in(const Result& value) const { return {in(value.text), value.isExact}; }
    Result wall(const Result& value) const { return {wall(value.text), value.isExact}; }
    Result out(const Result& value) const { return {out(value.text), value.isExact}; }
    /// `value`, and on the same line a second name with its own.
    static Result beside(const Result& value, const QString& name, const Result& second);

    /// "name = formula = value", with the value in bold. The formula may be empty.
    void equation(const QString& name, const QString& formula, const Result& value);
    /// The same, with the formula's values put in on a line of their own.
    void equation(const QString& name, const QString& formula, const QString& filledIn, const Result& value);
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
    /// The area, and all that is drawn beyond it.
    virtual Box extent() const { return area(); }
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
