@echo off
rem Double-click to set EDUMATH up and open it. Arguments are passed on to edumath.
setlocal
for %%P in ("py -3" "python" "py -3.13" "py -3.12" "py -3.11") do (
    %%~P -c "import sys; sys.exit(sys.version_info < (3, 11))" >nul 2>nul && (
        set "EDUMATH_PYTHON=%%~P"
        goto found
    )
)
echo EDUMATH needs Python 3.11 or newer. Get it from https://www.python.org/downloads/ and start again. 1>&2
set STATUS=1
goto finish

:found
if not exist "%~dp0launcher\__main__.py" (
    echo Unzip EDUMATH first: right-click the ZIP file, choose Extract All, and start it from there. 1>&2
    set STATUS=1
    goto finish
)
%EDUMATH_PYTHON% "%~dp0launcher" %*
set STATUS=%errorlevel%

:finish
rem After a double-click the window would close before the message could be read.
if not "%STATUS%"=="0" if "%~1"=="" pause
exit /b %STATUS%
