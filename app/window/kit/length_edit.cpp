#include "app/window/kit/length_edit.h"

#include <utility>

#include "app/window/kit/fields.h"
#include "core/base/errors.h"
#include "core/base/text.h"
#include "core/rules/lengths.h"

namespace terrain {

LengthEdit::LengthEdit(const QString& name, Inches length, Unit unit, QWidget* parent)
    : QLineEdit(parent), unit_(std::move(unit)), first_(length) {
  setAccessibleName(name);
  setToolTip(tr("Such as 4.5, 4,5, 4 1/2, 11 cm or 2 ft"));
  setText(text_for(length));
  connect(this, &QLineEdit::editingFinished, this, [this] { show_doubt(!typed()); });
  connect(this, &QLineEdit::textChanged, this, [this] { show_doubt(false); });
}

void LengthEdit::set_length(Inches length, Unit unit) {
  unit_ = std::move(unit);
  first_ = length;
  setText(text_for(length));
}

QString LengthEdit::text_for(Inches length) const { return to_qt(unit_.exact_text(length)); }

std::optional<Inches> LengthEdit::typed() const {
  if (text() == text_for(first_)) return first_;
  // The field's own unit may be one that only its rule set knows.
  QString written = text().trimmed();
  const QString sign = to_qt(unit_.sign).trimmed();
  if (written.endsWith(sign, Qt::CaseInsensitive) && !unit_called(sign.toStdString())) written.chop(sign.size());
  return parse_length(written.toStdString(), 1 / unit_.per_inch);
}

Inches LengthEdit::length(Inches lowest, Inches highest) {
  const std::optional<Inches> length = typed();
  if (length && *length >= rounded(lowest) && *length <= rounded(highest)) return *length;
  setFocus();
  selectAll();
  show_doubt(true);
  const QString cause = length
                            ? tr("%1 is not from %2 to %3.").arg(text_for(*length), text_for(lowest), text_for(highest))
                            : tr("%1 is not a length. Type one such as 4.5, 4,5, 4 1/2, 11 cm or 2 ft.")
                                  .arg(to_qt(in_quotes(text().toStdString())));
  throw ChoiceError((accessibleName() + ": " + cause).toStdString());
}

void LengthEdit::show_doubt(bool is_doubtful) { set_style_property(*this, "doubtful", is_doubtful); }

}  // namespace terrain
