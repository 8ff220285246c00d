// For japicmp, which does not know that nobody outside can implement an interface that was released as sealed.
// Its own setting would let every interface gain abstract methods.
import static japicmp.model.JApiCompatibilityChangeType.METHOD_ABSTRACT_ADDED_IN_IMPLEMENTED_INTERFACE
import static japicmp.model.JApiCompatibilityChangeType.METHOD_ADDED_TO_INTERFACE

jApiClasses.each { type ->
    def released = type.oldClass.orElse(null)
    if (released?.isInterface() && released.classFile2.getAttribute('PermittedSubclasses')) {
        type.compatibilityChanges.removeIf { it.type == METHOD_ABSTRACT_ADDED_IN_IMPLEMENTED_INTERFACE }
        type.methods*.compatibilityChanges*.removeIf { it.type == METHOD_ADDED_TO_INTERFACE }
    }
}
