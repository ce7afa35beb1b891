# The builder's script keeps a copy of the whole installer for an updater, and no uninstall removes it.
!macro customInstall
  Push $0
  Delete "$LOCALAPPDATA\${APP_INSTALLER_STORE_FILE}"
  GetFullPathName $0 "$LOCALAPPDATA\${APP_INSTALLER_STORE_FILE}\.."
  RMDir $0
  Pop $0
!macroend
