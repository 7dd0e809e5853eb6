#pragma once

#include <vector>

#include <QStringList>

class QTextDocument;

/// The pages of docs/, which are compiled into the program. A page is named by its file, as "editor.md".
namespace carom::manual {

/// Where the pages and their pictures are.
inline constexpr const char* folder = ":/manual/docs/";

/// A heading and the text up to the next one.
struct Passage {
    QString title;
    /// As GitHub makes it from the title, so that the same links work there and here.
    QString anchor;
    /// Of the heading, in the document.
    int position = 0;
    QString text{};
};

/// The pages for users, in the order of the README. Links also lead to those for developers.
QStringList pages();
void load(const QString& page, QTextDocument& document);
/// The first is that of the page's title.
std::vector<Passage> passagesOf(const QTextDocument& document);

}  // namespace carom::manual
