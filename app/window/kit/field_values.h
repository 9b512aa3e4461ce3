#pragma once

#include <QVariantMap>
#include <QWidget>

namespace terrain {

/// What every text field, number, list, check box and table of the form holds, including a cell that is being edited.
QVariantMap field_values(const QWidget& form);
/// Fills a form that has the same fields. A value whose field is missing is passed over.
void set_field_values(QWidget& form, const QVariantMap& values);

}  // namespace terrain
