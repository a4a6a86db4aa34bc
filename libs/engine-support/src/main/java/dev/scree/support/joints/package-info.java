/** Internal: joints as the trees of hinges, slides and balls that engines and their files hold. */
@NullMarked
package dev.scree.support.joints;

import org.jspecify.annotations.NullMarked;
