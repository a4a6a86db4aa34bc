package dev.scree.usd.layer;

import static org.assertj.core.api.Assertions.assertThat;

import dev.scree.usd.layer.ListOp.Edit;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ListOpTest {
    private static final List<String> WEAKER = List.of("a", "b", "c", "d");

    @ParameterizedTest
    @CsvSource({
        "EXPLICIT, x a x, x a",
        "DELETE, b x, a c d",
        "ADD, a x, a b c d x",
        "PREPEND, c x, c x a b d",
        "APPEND, a x, b c d a x",
        "REORDER, d x b, a d b c"
    })
    void eachEditChangesTheWeakerList(Edit edit, String items, String expected) {
        assertThat(ListOp.of(ListOp.ItemType.TOKEN, edit, List.of(items.split(" ", -1)))
                        .applyTo(WEAKER))
                .containsExactly(expected.split(" ", -1));
    }

    @Test
    void deletingComesBeforeAppending() {
        assertThat(ListOp.of(ListOp.ItemType.TOKEN, Edit.APPEND, List.of("a"))
                        .with(Edit.DELETE, List.of("a", "b"))
                        .applyTo(WEAKER))
                .containsExactly("c", "d", "a");
    }

    @Test
    void anEmptyExplicitListClearsAndAnEditReplacesIt() {
        ListOp<String> cleared = ListOp.of(ListOp.ItemType.TOKEN, Edit.EXPLICIT, List.of());
        assertThat(cleared.applyTo(WEAKER)).isEmpty();
        assertThat(cleared.with(Edit.DELETE, List.of("a")).applyTo(WEAKER)).containsExactly("b", "c", "d");
    }
}
