#include "app/window/kit/unsaved_text.h"

#include <QCoreApplication>
#include <QEvent>
#include <algorithm>
#include <utility>

#include "app/window/kit/menu_items.h"

namespace terrain {
namespace {

constexpr int kGatheringMilliseconds = 300;

QString entry_word(const QVariant& entry, const char* key) { return entry.toMap().value(key).toString(); }

}  // namespace

UnsavedText::UnsavedText(QWidget& window) : QObject(&window) {
  gathering_.setInterval(kGatheringMilliseconds);
  connect(&gathering_, &QTimer::timeout, this, &UnsavedText::gather);
}

UnsavedText& UnsavedText::of(QWidget& widget) {
  auto* known = window_of(widget).findChild<UnsavedText*>(QString(), Qt::FindDirectChildrenOnly);
  return known != nullptr ? *known : *new UnsavedText(window_of(widget));
}

void UnsavedText::watch(Source source) {
  source.widget->installEventFilter(this);
  connect(source.widget, &QObject::destroyed, this, [this, widget = source.widget] {
    std::erase_if(sources_, [widget](const Source& each) { return each.widget == widget; });
    QTimer::singleShot(0, this, &UnsavedText::gather);
  });
  sources_.push_back(std::move(source));
}

void UnsavedText::watch_field(QLineEdit& field, const QString& name, std::function<QString()> subject) {
  watch({&field, name, std::move(subject), [&field] { return field.isModified(); }, [&field] { return field.text(); },
         [&field](const QVariant& text) {
           field.setFocus();
           field.selectAll();
           field.insert(text.toString());
         }});
}

void UnsavedText::finish_fields() {
  for (const Source& source : std::vector(sources_)) {
    if (auto* field = qobject_cast<QLineEdit*>(source.widget); field != nullptr && field->isModified())
      emit field->editingFinished();
  }
}

void UnsavedText::gather() {
  QVariantList entries = waiting_;
  for (const Source& source : sources_) {
    if (source.has_changes())
      entries << QVariantMap{{"name", source.name}, {"subject", source.subject()}, {"value", source.save()}};
  }
  if (std::ranges::none_of(sources_, [](const Source& source) { return source.widget->isVisible(); }))
    gathering_.stop();
  if (std::exchange(entries_, entries) != entries) emit changed();
}

void UnsavedText::recover(const QVariantList& entries) {
  entries_ = waiting_ = entries;
  QTimer::singleShot(0, this, &UnsavedText::reopen);
}

void UnsavedText::reopen() {
  if (std::exchange(is_reopening_, true)) return;
  while (!waiting_.isEmpty()) {
    const QVariant entry = waiting_.front();
    if (const auto opener = openers_.find(entry_word(entry, "name")); opener != openers_.end())
      opener->second(entry_word(entry, "subject"));
    waiting_.removeAll(entry);
    QCoreApplication::sendPostedEvents(this, QEvent::MetaCall);
  }
  is_reopening_ = false;
}

bool UnsavedText::is_waiting(const QString& name) const {
  return std::ranges::any_of(waiting_, [&name](const QVariant& entry) { return entry_word(entry, "name") == name; });
}

bool UnsavedText::eventFilter(QObject* watched, QEvent* event) {
  if (event->type() != QEvent::Show) return false;
  gathering_.start();
  const auto source = std::ranges::find(sources_, watched, &Source::widget);
  for (qsizetype index = 0; source != sources_.end() && index < waiting_.size(); ++index) {
    if (entry_word(waiting_[index], "name") != source->name ||
        entry_word(waiting_[index], "subject") != source->subject())
      continue;
    // A widget may still be given its usual contents while it is being shown.
    QTimer::singleShot(0, this, [restore = source->restore, entry = waiting_.takeAt(index)] {
      restore(entry.toMap().value("value"));
    });
    break;
  }
  return false;
}

}  // namespace terrain
