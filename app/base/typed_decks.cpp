#include "app/base/typed_decks.h"

#include <bit>

#include <QRegularExpression>

namespace carom {

QString shownDecks(Decks decks) {
    QStringList runs;
    for (int first = 0; first < Decks::count; ++first) {
        const int run = std::countr_one(decks.bits >> static_cast<unsigned>(first));
        if (run > 2) {
            runs << QStringLiteral("%1–%2").arg(first).arg(first + run - 1);
            first += run;
        } else if (run > 0) {
            runs << QString::number(first);
        }
    }
    return runs.join(", ");
}

std::optional<Decks> readDecks(const QString& text) {
    static const QRegularExpression dash(R"(\s*[-–~]\s*)");
    static const QRegularExpression gap(R"([\s,]+)");
    static const QRegularExpression run(R"(^([0-9]{1,2})(?:-([0-9]{1,2}))?$)");
    Decks decks{0};
    for (const QString& word : QString(text).replace(dash, "-").split(gap, Qt::SkipEmptyParts)) {
        const QRegularExpressionMatch match = run.match(word);
        const int first = match.captured(1).toInt();
        const int last = match.captured(match.lastCapturedIndex()).toInt();
        if (!match.hasMatch() || first > last || last >= Decks::count) {
            return std::nullopt;
        }
        for (int deck = first; deck <= last; ++deck) {
            decks.bits |= Decks::only(deck).bits;
        }
    }
    return decks.bits != 0 ? std::optional(decks) : std::nullopt;
}

}  // namespace carom
