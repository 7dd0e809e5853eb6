#include "app/features/rules/rule_chooser.h"

#include <utility>

#include <QBoxLayout>
#include <QKeyEvent>
#include <QLabel>
#include <QLineEdit>
#include <QListWidget>

#include "app/features/rules/rule_pick.h"
#include "app/shell/shell.h"
#include "app/widgets/fields.h"
#include "app/widgets/panel_parts.h"
#include "core/scene/groups.h"
#include "core/scene/limits.h"
#include "core/scene/rule_references.h"

namespace carom {
namespace {

/// The search finds the rest.
constexpr std::size_t mostChooserEntries = 200;

}  // namespace

RuleChooser::RuleChooser(Shell& shell, QWidget* parent)
    : QWidget(parent),
      shell_(shell),
      pick_(new RulePick(shell, this)),
      prompt_(makeNote("rule.prompt")),
      numberRow_(makeRow({})),
      refusal_(makeRefusalLabel()),
      search_(new QLineEdit),
      list_(new QListWidget),
      note_(makeNote("rule.none", tr("Nothing in the level fits."))) {
    search_->setObjectName("rule.search");
    search_->setAccessibleName(tr("Search the choices"));
    list_->setObjectName("rule.choices");
    list_->setAccessibleName(tr("Choices"));
    list_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    list_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    list_->setMouseTracking(true);
    fillPanel(this, {12, 2, 4, 6}, 3, {prompt_, numberRow_, refusal_, search_, list_, note_});
    hide();

    for (const Qt::Key key : {Qt::Key_Up, Qt::Key_Down}) {
        claimKey(*search_, key, [this, key] {
            const int row = list_->currentRow() + (key == Qt::Key_Up ? -1 : 1);
            list_->setCurrentRow(std::min(std::max(row, 0), list_->count() - 1));
        });
    }
    for (QWidget* widget : std::initializer_list<QWidget*>{search_, list_}) {
        claimKey(*widget, Qt::Key_Return, [this] { take(list_->currentRow()); });
        claimKey(*widget, Qt::Key_Enter, [this] { take(list_->currentRow()); });
        claimKey(*widget, Qt::Key_Escape);
    }
    const auto pointAt = [this](int row) {
        pick_->point(row >= 0 && row < std::ssize(entries_) ? entries_[static_cast<std::size_t>(row)].subject.id : 0);
    };
    connect(search_, &QLineEdit::textEdited, this, &RuleChooser::relist);
    connect(list_, &QListWidget::currentRowChanged, this, pointAt);
    connect(list_, &QListWidget::entered, this, [pointAt](const QModelIndex& index) { pointAt(index.row()); });
    connect(list_, &QListWidget::clicked, this, [this](const QModelIndex& index) { take(index.row()); });
    connect(pick_, &RulePick::cancelled, this, &RuleChooser::finished);
    connect(pick_, &RulePick::picked, this, [this](const Subject& subject) {
        Q_EMIT answered(question_.isArrow ? question_.withNumbers(*subject.point) : question_.withSubject(subject),
                        true);
    });
}

void RuleChooser::open(RuleQuestion question, const Rule& current, Vec2 arrowStart) {
    shut();
    question_ = std::move(question);
    current_ = current;
    const bool picks = pick_->start(question_.kinds, question_.isArrow ? std::optional(arrowStart) : std::nullopt);
    // Hardly anyone knows a place by its numbers.
    const bool wantsClick = picks && (question_.kinds & Subjects::Points) != 0;
    prompt_->setText(wantsClick ? tr("Click a point or a zone on the canvas, or type it here.")
                     : picks    ? tr("%1. You can click on the canvas.").arg(question_.prompt)
                                : question_.prompt);
    prompt_->setForegroundRole(wantsClick ? QPalette::Link : QPalette::PlaceholderText);
    for (std::size_t i = 0; i < question_.numbers.size(); ++i) {
        addNumberField(i);
    }
    search_->clear();
    search_->setPlaceholderText(question_.kinds == Subjects::Counters ? tr("Search, or name a new counter")
                                : question_.takesNewGroup             ? tr("Search, or name a new group")
                                                                      : tr("Search"));
    search_->setVisible(question_.kinds != 0);
    relist();
    show();
    QLineEdit* first = fields_.empty() || wantsClick ? search_ : fields_.front();
    first->setFocus();
    first->selectAll();
}

void RuleChooser::shut() {
    pick_->stop();
    for (NumberField* field : std::exchange(fields_, {})) {
        field->revert();
        field->disconnect(this);
        field->hide();
        field->deleteLater();
    }
    hide();
}

void RuleChooser::addNumberField(std::size_t place) {
    auto* field = new NumberField(question_.range);
    const QString name = question_.numbers.size() == 1 ? tr("Number") : QString(place == 0 ? "x" : "y");
    const std::optional<double> number = question_.numbers[place];
    field->setObjectName("rule.number");
    field->setAccessibleName(name);
    field->display(number ? shownNumber(*number) : QString(), name);
    numberRow_->addWidget(field);
    field->show();
    setTabOrder(fields_.empty() ? static_cast<QWidget*>(search_) : fields_.back(), field);
    setTabOrder(field, search_);
    setTabOrder(search_, list_);
    fields_.push_back(field);
    connect(field, &NumberField::numberEntered, this, [this, field, place, name](std::optional<double> value) {
        question_.numbers[place] = value;
        field->display(shownNumber(value.value_or(0)), name);
        const Vec2 both{question_.numbers.front().value_or(0), question_.numbers.back().value_or(0)};
        pick_->setEditing(true);
        Q_EMIT answered(question_.withNumbers(both), false);
        pick_->setEditing(false);
    });
    connect(field, &NumberField::refusalChanged, this,
            [this](const QString& reason) { showRefusal(*refusal_, reason); });
    connect(field, &NumberField::finished, this, &RuleChooser::finished);
}

void RuleChooser::offerEntry(const Entry& entry) {
    if (entry.text.contains(search_->text().trimmed(), Qt::CaseInsensitive)) {
        entries_.push_back(entry);
    }
}

void RuleChooser::listWords() {
    const Scene& scene = shell_.document.committedScene();
    if (question_.kinds != Subjects::Counters) {
        std::vector<std::string_view> words{Subject::allBalls, Subject::lastPutt};
        words.insert(words.end(), controlNames.begin(), controlNames.end());
        for (const std::string_view word : words) {
            if (const Subject subject{.word = std::string(word)};
                (Subjects::of(scene, subject) & question_.kinds) != 0) {
                offerEntry({RuleWords::nameOf(scene, subject), subject});
            }
        }
        return;
    }
    const std::vector<std::string> names = counterNames(scene);
    for (const std::string& name : names) {
        if (!question_.writes || !Counter::isReadOnly(name)) {
            offerEntry({QString::fromStdString(name), {.word = name}});
        }
    }
    const QString typed = search_->text().simplified();
    if (const std::string name = typed.toStdString(); std::ranges::count(names, name) == 0 &&
                                                      complaintOfCounterName(name, scene.counters).empty() &&
                                                      scene.counters.size() < limits::counters) {
        entries_.push_back({tr("New counter \"%1\"").arg(typed), {.word = name}});
    }
}

void RuleChooser::listObjects() {
    const Scene& scene = shell_.document.committedScene();
    // The rule's own group comes first, since other copies use its names too. Then what was named to be found.
    const auto rankOf = [&](const Object& object) {
        const bool isOwn =
            current_.group != 0 && (object.id == current_.group || isWithin(scene, object.id, current_.group));
        return isOwn ? 0 : object.name.empty() ? 2 : 1;
    };
    for (const int rank : {0, 1, 2}) {
        forEachList([&](auto list) {
            const auto& objects = scene.*list;
            const bool fits = !objects.empty() && (Subjects::of(scene, {objects[0].id}) & question_.kinds) != 0;
            for (std::size_t i = 0; fits && i < objects.size() && entries_.size() < mostChooserEntries; ++i) {
                if (const Id id = objects[i].id; rankOf(objects[i]) == rank) {
                    const Rule* rule = scene.rules.find(id);
                    const QString name = RuleWords::nameOf(scene, {id});
                    offerEntry({rule ? QString(name + ": " + RuleWords::sentenceOf(scene, *rule)) : name, {id}});
                }
            }
        });
    }
}

void RuleChooser::offerNewGroup() {
    const QString typed = search_->text().simplified();
    const auto isTyped = [&](const Entry& entry) { return entry.text == typed; };
    if (question_.takesNewGroup && !typed.isEmpty() && std::ranges::none_of(entries_, isTyped)) {
        entries_.push_back({.text = tr("New group \"%1\"").arg(typed), .isNewGroup = true});
    }
}

void RuleChooser::relist() {
    constexpr int mostRowsInView = 7;
    entries_.clear();
    for (std::size_t i = 0; i < question_.options.size(); ++i) {
        offerEntry({.text = question_.options[i].text, .option = i});
    }
    listWords();
    const auto words = std::ssize(entries_);
    listObjects();
    // Controls are seldom meant where objects are on offer too.
    const auto firstControl = std::find_if(entries_.begin(), entries_.begin() + words, [](const Entry& entry) {
        return controlNamed(entry.subject.word).has_value();
    });
    std::rotate(firstControl, entries_.begin() + words, entries_.end());
    offerNewGroup();

    list_->clear();
    const QString typed = search_->text().trimmed();
    const Scene& scene = shell_.document.committedScene();
    int chosen = -1;
    for (const Entry& entry : entries_) {
        const bool isMeant = typed.isEmpty() ? answerOf(entry) == current_ : entry.text == typed;
        chosen = isMeant && chosen < 0 ? list_->count() : chosen;
        const Id group = groupOf(scene, entry.subject.id);
        list_->addItem(group == 0 ? entry.text : QString(entry.text + " · " + RuleWords::nameOf(scene, {group})));
    }
    list_->setFixedHeight(std::min(list_->count(), mostRowsInView) * list_->sizeHintForRow(0) +
                          2 * list_->frameWidth() + 2);
    list_->setVisible(!entries_.empty());
    list_->setCurrentRow(chosen < 0 && !typed.isEmpty() ? 0 : chosen);
    note_->setVisible(entries_.empty() && question_.kinds != 0);
}

Rule RuleChooser::answerOf(const Entry& entry) const {
    return entry.option ? question_.options[*entry.option].rule : question_.withSubject(entry.subject);
}

void RuleChooser::take(int row) {
    if (row < 0 || row >= std::ssize(entries_)) {
        return;
    }
    if (const Entry& entry = entries_[static_cast<std::size_t>(row)]; entry.isNewGroup) {
        Q_EMIT groupNamed(search_->text().simplified());
    } else {
        Q_EMIT answered(answerOf(entry), true);
    }
}

void RuleChooser::keyPressEvent(QKeyEvent* event) {
    // The rest must not reach the list of rules.
    if (event->key() == Qt::Key_Escape) {
        Q_EMIT finished();
    }
}

}  // namespace carom

#include "moc_rule_chooser.cpp"
