#include "core/attack/recipe_table.h"

#include "core/attack/removed_attacks.h"
#include "core/base/error.h"

#include <algorithm>

namespace faultline {

AttackRecipe textfooler_recipe();
AttackRecipe faithful_recipe();
AttackRecipe characters_recipe();
AttackRecipe disguise_recipe();

std::span<const AttackRecipe> recipe_table() {
    static const std::vector<AttackRecipe> table{
        characters_recipe(),
        textfooler_recipe(),
        faithful_recipe(),
        disguise_recipe(),
    };
    return table;
}

std::vector<std::string_view> recipe_names() {
    std::vector<std::string_view> names(recipe_table().size());
    std::ranges::transform(recipe_table(), names.begin(), &AttackRecipe::name);
    return names;
}

const AttackRecipe& recipe_named(std::string_view name) {
    for (const AttackRecipe& recipe : recipe_table())
        if (recipe.name == name)
            return recipe;
    if (name == removed_recipe().name)
        return removed_recipe();
    throw InputError("There is no attack recipe \"{}\".", name);
}

} // namespace faultline
