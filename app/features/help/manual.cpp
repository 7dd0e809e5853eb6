#include "app/features/help/manual.h"

#include <algorithm>

#include <QDir>
#include <QHash>
#include <QRegularExpression>
#include <QTextBlock>
#include <QTextDocument>

namespace carom::manual {
namespace {

QString textOfFile(const QString& name) {
    QFile file(folder + name);
    return file.open(QIODevice::ReadOnly) ? QString::fromUtf8(file.readAll()) : QString();
}

}  // namespace

QStringList pages() {
    QStringList names = QDir(folder).entryList({"*.md"});
    for (const char* forDevelopers : {"architecture.md", "building.md", "performance.md", "translating.md"}) {
        names.removeAll(forDevelopers);
    }
    const QString readme = textOfFile("../README.md");
    // As unsigned, a page that the README lacks comes last.
    std::ranges::stable_sort(
        names, {}, [&](const QString& name) { return static_cast<std::size_t>(readme.lastIndexOf("docs/" + name)); });
    return names;
}

void load(const QString& page, QTextDocument& document) {
    document.setMarkdown(textOfFile(page), {QTextDocument::MarkdownDialectGitHub, QTextDocument::MarkdownNoHTML});
}

std::vector<Passage> passagesOf(const QTextDocument& document) {
    static const QRegularExpression punctuation(R"([^\w\- ])", QRegularExpression::UseUnicodePropertiesOption);
    std::vector<Passage> passages;
    QHash<QString, int> repeats;
    for (QTextBlock block = document.begin(); block.isValid(); block = block.next()) {
        if (block.blockFormat().headingLevel() > 0 && !block.text().isEmpty()) {
            const QString anchor = block.text().toLower().remove(punctuation).replace(' ', '-');
            const int repeat = repeats[anchor]++;
            passages.push_back(
                {block.text(), repeat == 0 ? anchor : anchor + '-' + QString::number(repeat), block.position()});
        }
        if (!passages.empty()) {
            passages.back().text += block.text() + '\n';
        }
    }
    return passages;
}

}  // namespace carom::manual
